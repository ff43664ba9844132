import { lerp } from '../../../../src/systems/core/numbers';
import { PAINT } from '../../kit/palette';
import {
  bothSides,
  group,
  namedPoint,
  times,
  type Part,
  type Point,
  type Side,
} from '../../kit/part';
import { ball, beam, box, cylinder, rod } from '../../kit/shapes';
import { bolt } from '../props/missiles';
import type { Building } from './building';
import { frameByFrame } from './parts/frameByFrame';
import { crest } from './parts/heraldry';
import { block } from './parts/masonry';
import {
  EMPLACEMENT_HEIGHT,
  GILDED_MAKE,
  TIMBER_MAKE,
  windlass,
  type Make,
} from './parts/siegeworks';

const RAIL_HEIGHT = 0.74;
const BOW_Z = 0.5;
const LIMB_JOINTS = 4;

interface Draw {
  /** 0 is a slack string and 1 a cocked one. */
  readonly pull: number;
  readonly isLoaded: boolean;
}

const SHOT: readonly Draw[] = [
  { pull: 1, isLoaded: true },
  { pull: 1.14, isLoaded: true },
  { pull: 1.22, isLoaded: true },
  { pull: -0.2, isLoaded: false },
  { pull: 0.15, isLoaded: false },
  { pull: 0.55, isLoaded: false },
  { pull: 0.95, isLoaded: false },
];

function bow({ pull, isLoaded }: Draw, { arm, fittings }: Make): Part {
  const nock: Point = [0, 0.06, lerp(BOW_Z - 0.2, -0.36, pull)];
  const limbAt = (side: Side, joint: number): Point => {
    const along = joint / LIMB_JOINTS;
    return [side * (along * (0.62 - 0.05 * pull)), 0.06, BOW_Z - (0.16 + 0.2 * pull) * along ** 2];
  };
  return group(
    bothSides((side) => [
      times(LIMB_JOINTS, (joint) =>
        beam(arm, 0.14 - 0.017 * joint, limbAt(side, joint), limbAt(side, joint + 1.15)),
      ),
      ball(fittings, 0.062).at(...limbAt(side, LIMB_JOINTS + 0.15)),
      rod(PAINT.cream, 0.012, limbAt(side, LIMB_JOINTS), nock),
    ]),
    box(fittings, 0.14, 0.08, 0.1).at(...nock),
    isLoaded &&
      bolt()
        .scaled(1.25)
        .at(0, 0.15, nock[2] + 0.6)
        .turned(90),
  ).at(0, RAIL_HEIGHT, 0);
}

function carriage(make: Make): Part {
  const { frame, fittings, emplacement } = make;
  return group(
    emplacement(0.8, 1.7),
    cylinder(fittings, 0.25, 0.07, 10).at(0, EMPLACEMENT_HEIGHT + 0.03, 0.2),
    bothSides((side) => [
      [0.02, 0.38].map((z) =>
        beam(
          frame,
          0.09,
          [side * 0.17, EMPLACEMENT_HEIGHT, z],
          [side * 0.1, RAIL_HEIGHT - 0.08, 0.2],
        ),
      ),
      beam(
        frame,
        0.08,
        [side * 0.2, EMPLACEMENT_HEIGHT, -0.6],
        [side * 0.06, RAIL_HEIGHT - 0.08, -0.5],
      ),
    ]),
    group(
      box(frame, 0.2, 0.12, 1.5).at(0, -0.05, -0.02),
      [-0.45, 0.1, 0.68].map((z) => box(fittings, 0.225, 0.14, 0.06).at(0, -0.05, z)),

      block(frame, 0.36, 0.1, 0.18).at(0, -0.05, BOW_Z),
      crest().scaled(0.8).at(0, -0.16, 0.74),
      windlass(0.38, make).at(0, 0, -0.68),
      namedPoint('muzzle').at(0, 0.1, 0.8),
    ).at(0, RAIL_HEIGHT, 0),
  );
}

export function ballista(make: Make): Building {
  return { body: () => carriage(make), ...frameByFrame(SHOT, (draw) => bow(draw, make)) };
}

export const TIMBER_BALLISTA = ballista(TIMBER_MAKE);
export const GILDED_BALLISTA = ballista(GILDED_MAKE);

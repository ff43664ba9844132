import { PAINT } from '../../kit/palette';
import { bothSides, group, namedPoint, row, type Part } from '../../kit/part';
import { band, beam, box, hoop, lathe, outlineOf, pillow } from '../../kit/shapes';
import { boulder } from '../props/missiles';
import type { Building } from './building';
import { frameByFrame } from './parts/frameByFrame';
import { crest } from './parts/heraldry';
import { block } from './parts/masonry';
import {
  EMPLACEMENT_HEIGHT,
  GILDED_MAKE,
  TIMBER_MAKE,
  wheel,
  windlass,
  type Make,
} from './parts/siegeworks';

const AXLE_HEIGHT = EMPLACEMENT_HEIGHT + 0.24;
const HALF_TRACK = 0.33;
const ARM = { length: 1.06, hingeZ: 0.16 };
const CROSSBAR = { height: AXLE_HEIGHT + 0.66, z: 0.28 };

interface Swing {
  /** Degrees that the arm is raised from lying back. */
  readonly lift: number;
  readonly isLoaded: boolean;
}

const THROW: readonly Swing[] = [
  { lift: 24, isLoaded: true },
  { lift: 13, isLoaded: true },
  { lift: 50, isLoaded: true },
  { lift: 92, isLoaded: false },
  { lift: 76, isLoaded: false },
  { lift: 56, isLoaded: false },
  { lift: 32, isLoaded: false },
];

function throwingArm({ lift, isLoaded }: Swing, { arm, fittings }: Make): Part {
  const { length, hingeZ } = ARM;
  return group(
    box(arm, 0.13, 0.12, length - 0.12).at(0, 0, 0.1 - length / 2),
    [0.3, 0.62].map((along) => box(fittings, 0.155, 0.145, 0.06).at(0, 0, -along)),
    group(
      lathe(PAINT.leather, outlineOf(0, -0.08, 0.14, -0.05, 0.21, 0.08, 0.17, 0.08, 0, -0.02), 10),
      band(fittings, 0.2, 0.028).at(0, 0.08, 0),
      isLoaded && boulder().at(0, 0.15, 0),
    ).at(0, 0, 0.04 - length),
  )
    .at(0, AXLE_HEIGHT + 0.04, hingeZ)
    .turned(lift);
}

function chassisSide(x: number, make: Make): Part {
  const { frame, fittings } = make;
  return group(
    box(frame, 0.13, 0.15, 1.4).at(0, AXLE_HEIGHT, 0),
    beam(frame, 0.12, [0, AXLE_HEIGHT, CROSSBAR.z], [0, CROSSBAR.height + 0.1, CROSSBAR.z]),
    beam(frame, 0.09, [0, AXLE_HEIGHT, 0.66], [0, CROSSBAR.height - 0.08, CROSSBAR.z]),
    beam(frame, 0.08, [0, AXLE_HEIGHT, -0.15], [0, CROSSBAR.height - 0.25, CROSSBAR.z]),
    box(fittings, 0.16, 0.08, 0.16).at(0, CROSSBAR.height + 0.12, CROSSBAR.z),
    [-0.42, 0.46].map((z) => wheel(0.21, make).at(Math.sign(x) * 0.13, AXLE_HEIGHT, z)),
  ).at(x, 0, 0);
}

function chassis(make: Make): Part {
  const { frame, emplacement } = make;
  const width = 2 * HALF_TRACK;
  return group(
    emplacement(1.66, 1.7),
    bothSides((side) => chassisSide(side * HALF_TRACK, make)),
    [-0.3, 0.64].map((z) => block(frame, width, 0.11, 0.11).at(0, AXLE_HEIGHT - 0.02, z)),
    box(frame, width + 0.26, 0.11, 0.11).at(0, CROSSBAR.height, CROSSBAR.z),
    pillow(PAINT.cream, 0.36, 0.19, 0.19).at(0, CROSSBAR.height, CROSSBAR.z),
    row(7, width - 0.14, () => hoop(PAINT.cream, 0.07, 0.04).turned(0, 90)).at(
      0,
      AXLE_HEIGHT + 0.04,
      ARM.hingeZ,
    ),
    windlass(0.42, make).at(0, AXLE_HEIGHT + 0.02, -0.68),
    crest()
      .scaled(1.2)
      .at(0, AXLE_HEIGHT + 0.06, 0.72),
    [-0.12, 0.14].map((z) =>
      boulder()
        .scaled(0.75)
        .at(0.68, EMPLACEMENT_HEIGHT + 0.11, z),
    ),
    boulder()
      .scaled(0.75)
      .at(-0.68, EMPLACEMENT_HEIGHT + 0.11, 0),
    namedPoint('muzzle').at(0, AXLE_HEIGHT + ARM.length, CROSSBAR.z),
  );
}

export function catapult(make: Make): Building {
  return { body: () => chassis(make), ...frameByFrame(THROW, (swing) => throwingArm(swing, make)) };
}

export const TIMBER_CATAPULT = catapult(TIMBER_MAKE);
export const GILDED_CATAPULT = catapult(GILDED_MAKE);

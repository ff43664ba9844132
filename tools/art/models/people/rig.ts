import type { Paint } from '../../kit/palette';
import { bothSides, group, type Part, type Pieces, type Side } from '../../kit/part';
import { ball, pillow, taper } from '../../kit/shapes';
import type { FullPose } from './pose';

/** Whether a hero's weapon is stowed or in hand. */
export type Stance = 'sheathed' | 'drawn';

/** A body's proportions. */
export interface Build {
  readonly legLength: number;
  readonly legRadius: number;
  /** From the middle to each leg. */
  readonly hipReach: number;
  readonly torsoHeight: number;
  readonly shoulderReach: number;
  readonly armLength: number;
  readonly armRadius: number;
  readonly handRadius: number;
  /** How far the head juts forward. */
  readonly neckReach: number;
}

export const HERO_BUILD: Build = {
  legLength: 0.3,
  legRadius: 0.075,
  hipReach: 0.105,
  torsoHeight: 0.35,
  shoulderReach: 0.235,
  armLength: 0.27,
  armRadius: 0.062,
  handRadius: 0.082,
  neckReach: 0,
};

/** What hangs on the skeleton. */
export interface Costume {
  readonly build: Build;
  /** Its origin is the neck. */
  readonly head: Pieces;
  /** Its origin is the hips. Capes and stowed things go here too. */
  readonly torso: Pieces;
  readonly paints: Readonly<Record<'sleeve' | 'forearm' | 'hand' | 'leg' | 'foot', Paint>>;
  readonly shoulder?: (side: Side) => Pieces;
  /** Held things are gripped at their origin, and are upright when the forearm points forward. */
  readonly rightHand?: Pieces;
  readonly leftHand?: Pieces;
}

/** What changes with a hero's armour. */
export interface Outfit extends Pick<Costume, 'paints' | 'shoulder'> {
  readonly head: (pose: FullPose) => Part;
  readonly body: () => Part;
}

/** Faces are tipped up to meet a camera that looks down on them. */
const CHIN_UP = 9;

function arm(side: Side, costume: Costume, pose: FullPose): Part {
  const { build, paints } = costume;
  const name = side < 0 ? 'right' : 'left';
  const half = (build.armLength * (1 + pose[`${name}Stretch`])) / 2;
  const radius = build.armRadius;
  const hand = group(ball(paints.hand, build.handRadius), costume[`${name}Hand`]);
  const forearm = group(
    ball(paints.forearm, radius),
    taper(paints.forearm, radius * 1.15, radius, 1)
      .scaled(1, half, 1)
      .at(0, -half / 2, 0),
    group(hand.turned(90 + pose[`${name}Wrist`]))
      .at(0, -half, 0)
      .turned(0, 0, -side * pose[`${name}Cant`]),
  );
  const limb = group(
    ball(paints.sleeve, radius * 1.15),
    taper(paints.sleeve, radius, radius * 1.15, 1)
      .scaled(1, half, 1)
      .at(0, -half / 2, 0),
    forearm.at(0, -half, 0).turned(-pose[`${name}Elbow`]),
  ).turned(-pose[`${name}Raise`], -side * pose[`${name}Cross`], side * pose[`${name}Spread`]);
  const shoulderHeight = build.torsoHeight - radius * 1.3;
  return group(limb, costume.shoulder?.(side)).at(side * build.shoulderReach, shoulderHeight, 0);
}

function leg(side: Side, { build, paints }: Costume, pose: FullPose): Part {
  const name = side < 0 ? 'right' : 'left';
  const half = build.legLength / 2;
  const radius = build.legRadius;
  const shin = group(
    ball(paints.leg, radius),
    taper(paints.foot, radius, radius * 1.12, half * 0.7).at(0, -half * 0.45, 0),
    pillow(paints.foot, radius * 2.25, 0.105, radius * 3.2, 0.9).at(0, 0.052 - half, radius * 0.5),
  );
  return group(
    taper(paints.leg, radius, radius * 1.1, half).at(0, -half / 2, 0),
    shin.at(0, -half, 0).turned(pose[`${name}Knee`]),
  )
    .at(side * build.hipReach, 0, 0)
    .turned(-pose[`${name}Kick`], side * 6, side * pose.straddle);
}

/** Dresses the shared skeleton and poses it. */
export function person(costume: Costume, pose: FullPose): Part {
  const { build } = costume;
  const head = group(costume.head).turned(pose.nod - CHIN_UP, pose.look, pose.cock);
  const upperBody = group(
    costume.torso,
    head.at(0, build.torsoHeight, build.neckReach),
    bothSides((side) => arm(side, costume, pose)),
  ).turned(pose.lean, pose.twist, pose.tilt);
  const hips = group(
    upperBody,
    bothSides((side) => leg(side, costume, pose)),
  );
  hips.at(0, build.legLength, 0).turned(pose.tumble, pose.spin, pose.roll);
  const girth = 1 + pose.squash / 2;
  return group(hips)
    .scaled(girth, 1 - pose.squash, girth)
    .at(pose.sway, pose.lift, pose.lunge);
}

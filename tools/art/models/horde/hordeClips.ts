import { late, prefixed, type Atlas } from '../../kit/definitions';
import { wave } from '../../kit/maths';
import type { Part } from '../../kit/part';
import { armSwing, breathe, stride } from '../people/gaits';
import { blend, combine, keyframes, type Motion, type Pose } from '../people/pose';
import { MINION_FRAME_BUDGET, unitAction, unitLoop } from '../people/unitClips';

export interface Enemy {
  readonly name: string;
  readonly model: (pose: Pose) => Part;
  readonly stance: Pose;
  /** Laid over the stance. A lurch if left out. */
  readonly gait?: Motion;
  /** Fewer than eight leave room in the budget for clips of its own. */
  readonly walkFrames?: number;
  /** Laid over the stance while it stands, and over the wind-up while it waits to strike. */
  readonly fidget?: Motion;
  readonly windUp: Pose;
  readonly strike: Pose;
  /** Falling flat on its back if left out. */
  readonly death?: (time: number) => Part;
}

const RECOIL: Pose = {
  lunge: -0.1,
  lean: -20,
  nod: -16,
  squash: -0.08,
  cock: -12,
  rightSpread: 34,
  leftSpread: 46,
  rightRaise: 70,
  leftRaise: 105,
  rightElbow: 45,
  leftElbow: 35,
  rightKick: 30,
  wince: 1,
  shout: 1,
};

const FLAT_OUT: Pose = {
  ...RECOIL,
  lift: -0.12,
  lunge: 0.1,
  tumble: -84,
  lean: 0,
  nod: 14,
  squash: 0,
  rightRaise: 0,
  leftRaise: 0,
  rightSpread: 38,
  leftSpread: 118,
  rightElbow: 10,
  leftElbow: 10,
  rightKick: 14,
  straddle: 20,
};

const TOPPLE = keyframes(
  [0, combine(RECOIL, { lift: 0.14, tumble: -28, leftKick: 40 })],
  [
    0.5,
    combine(FLAT_OUT, { squash: 0.12, rightKick: 50, leftKick: 45, rightRaise: 50, leftRaise: 60 }),
  ],
  [1, FLAT_OUT],
);

/** A heavy, rolling walk with a lolling head. */
export function lurch(time: number): Pose {
  return combine(stride(time, 0.8), {
    roll: 6 * wave(time, 0.2),
    cock: 9 * wave(time, 0.35),
    rightRaise: 10 * wave(time, 0.1),
    leftRaise: -10 * wave(time, 0.1),
    shout: 0.3 + 0.3 * wave(time * 2),
  });
}

/** Short steps that rock a wide body from foot to foot. */
export function waddle(time: number): Pose {
  return combine(stride(time, 0.8), armSwing(time, 22), {
    roll: 10 * wave(time, 0.2),
    cock: -7 * wave(time, 0.3),
  });
}

/** The clips that every enemy has. */
export function enemyAtlas(enemy: Enemy): Atlas {
  const {
    model,
    stance,
    windUp,
    strike,
    gait = lurch,
    walkFrames = 8,
    fidget = (): Pose => ({}),
  } = enemy;
  const death = enemy.death ?? ((time: number): Part => model(TOPPLE(time)));
  const attack = keyframes(
    [0, windUp],
    [0.25, blend(stance, windUp, 1.2)],
    [0.5, strike],
    [0.75, combine(strike, { squash: 0.08, lean: 5, nod: 6 })],
    [1, blend(strike, stance, 0.7)],
  );
  const loll = (time: number): Pose => ({ cock: 5 * wave(time, 0.3), tilt: 3 * wave(time, 0.15) });
  return {
    frameBudget: MINION_FRAME_BUDGET,
    clips: prefixed(enemy.name, {
      idle: unitLoop(4, (time) => model(combine(stance, breathe(time), loll(time), fidget(time)))),
      ...late('idle', {
        walk: unitLoop(walkFrames, (time) => model(combine(stance, gait(time)))),
        ready: unitLoop(2, (time) =>
          model(combine(blend(stance, windUp, 1 + time * 0.14), fidget(time))),
        ),
        attack: unitAction(5, (time) => model(attack(time))),
        hurt: unitAction(2, (time) => model(blend(RECOIL, stance, time * 0.45))),
        die: unitAction(3, death),
      }),
    }),
  };
}

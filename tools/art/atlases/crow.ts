import { late, prefixed, type Atlas } from '../kit/definitions';
import { wave } from '../kit/maths';
import { group } from '../kit/part';
import { crow, HOVER, looseFeathers } from '../models/horde/crow';
import { blend, combine, keyframes, type Pose } from '../models/people/pose';
import { MINION_FRAME_BUDGET, unitAction, unitLoop } from '../models/people/unitClips';

/** The wing tips trail the beat, and the body rises as the wings come down. */
function flap(time: number): Pose {
  return {
    rightSpread: 14 + 40 * wave(time),
    rightElbow: 8 + 28 * wave(time, -0.22),
    lift: -0.055 * wave(time, 0.05),
    nod: 4 * wave(time, 0.2),
    cape: 10 * wave(time, 0.3),
  };
}

const HOVERING: Pose = { tumble: -16, lean: -50, nod: 16 };
const FLYING: Pose = { tumble: 12, nod: -10, rightKick: -55, rightCross: 8 };
const REARING: Pose = {
  lift: 0.12,
  lunge: -0.06,
  tumble: -38,
  lean: -34,
  nod: 42,
  rightKick: 45,
  shout: 1,
};
const RUFFLED: Pose = {
  lunge: -0.12,
  tumble: -45,
  roll: 18,
  lean: -25,
  nod: 20,
  rightSpread: 40,
  rightElbow: 60,
  rightKick: 50,
  wince: 1,
  shout: 1,
};

const dive = keyframes(
  [0, { ...REARING, rightSpread: 50 }],
  [0.25, { lift: 0.36, lunge: -0.08, tumble: 30, rightSpread: 62, rightCross: 15, shout: 1 }],
  [
    0.5,
    {
      lift: -0.26,
      lunge: 0.42,
      tumble: 48,
      nod: -18,
      rightSpread: 22,
      rightCross: 52,
      rightKick: -60,
    },
  ],
  [0.75, { ...REARING, lift: -0.2, lunge: 0.36, rightSpread: -18, rightElbow: 25 }],
  [1, { ...HOVERING, lunge: 0.1, rightSpread: 35 }],
);

const plummet = keyframes(
  [0, RUFFLED],
  [0.5, { ...RUFFLED, lift: -0.3, tumble: -80, roll: 35, rightSpread: 10 }],
  [
    1,
    {
      ...RUFFLED,
      lift: 0.2 - HOVER,
      tumble: -100,
      roll: 0,
      rightSpread: -5,
      rightElbow: 0,
      lean: -70,
      cape: -70,
    },
  ],
);

export default {
  frameBudget: MINION_FRAME_BUDGET,
  clips: prefixed('crow', {
    idle: unitLoop(5, (time) => crow(combine(HOVERING, flap(time)))),
    ...late('idle', {
      walk: unitLoop(5, (time) => crow(combine(FLYING, flap(time)))),
      ready: unitLoop(4, (time) => crow(combine(REARING, flap(time)))),
      attack: unitAction(5, (time) => crow(dive(time))),
      hurt: unitAction(2, (time) => crow(blend(RUFFLED, HOVERING, time * 0.45))),
      die: unitAction(3, (time) => group(crow(plummet(time)), looseFeathers(time))),
    }),
  }),
} satisfies Atlas;

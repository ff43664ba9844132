import { late, prefixed, type Atlas } from '../kit/definitions';
import { wave } from '../kit/maths';
import { standing } from '../kit/tacticsClips';
import { burrowedDigger, digger, surfacingDigger } from '../models/horde/digger';
import { enemyAtlas, waddle } from '../models/horde/hordeClips';
import { bothArms } from '../models/people/gaits';
import { keyframes, type Pose } from '../models/people/pose';

const FACING_THE_VIEWER = [45];

const STANCE: Pose = {
  ...bothArms({ raise: 25, spread: 58, elbow: 45 }),
  lean: 10,
  nod: -8,
  straddle: 10,
};

const DRILLING: Pose = { ...bothArms({ spread: 165, stretch: 0.9 }), squash: -0.1, wince: 1 };

const surface = keyframes(
  [0, { ...DRILLING, lift: -0.75, spin: -300 }],
  [0.2, { ...DRILLING, lift: -0.35, spin: -190 }],
  [0.4, { ...DRILLING, lift: 0.15, spin: -60 }],
  [0.6, { ...bothArms({ spread: 115, stretch: 0.4 }), lift: 0.36, straddle: 30, shout: 1 }],
  [0.8, { ...STANCE, squash: 0.18, shout: 1 }],
  [1, STANCE],
);

const walker = enemyAtlas({
  name: 'digger',
  model: digger,
  stance: STANCE,
  gait: waddle,
  walkFrames: 6,
  fidget: (time) => ({ rightElbow: 14 * wave(time), leftElbow: -14 * wave(time) }),
  windUp: {
    ...bothArms({ raise: 20, spread: 128, elbow: 20, stretch: 0.4 }),
    lunge: -0.06,
    lean: -10,
    nod: 6,
    squash: -0.06,
    straddle: 16,
    shout: 1,
  },
  strike: {
    ...bothArms({ raise: 95, spread: -8, stretch: 0.5 }),
    lunge: 0.2,
    lean: 28,
    nod: -24,
    rightKick: -25,
    leftKick: -25,
    shout: 1,
  },
});

export default {
  ...walker,
  clips: {
    ...walker.clips,
    ...prefixed('digger', {
      mound: standing(({ time }) => burrowedDigger(time), {
        views: FACING_THE_VIEWER,
        frames: 4,
        loop: true,
      }),
      ...late('mound', {
        surface: standing(({ time }) => surfacingDigger(surface(time), time), {
          views: FACING_THE_VIEWER,
          frames: 6,
        }),
      }),
    }),
  },
} satisfies Atlas;

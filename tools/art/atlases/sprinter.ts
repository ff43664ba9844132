import type { Atlas } from '../kit/definitions';
import { wave } from '../kit/maths';
import { enemyAtlas } from '../models/horde/hordeClips';
import { sprinter } from '../models/horde/sprinter';
import { armSwing, stride } from '../models/people/gaits';
import { combine } from '../models/people/pose';

export default enemyAtlas({
  name: 'sprinter',
  model: sprinter,
  stance: {
    lift: -0.02,
    lean: 24,
    nod: -22,
    rightKick: 20,
    leftKick: 20,
    rightKnee: 34,
    leftKnee: 34,
    rightRaise: -20,
    leftRaise: -20,
    rightSpread: 26,
    leftSpread: 26,
    rightElbow: 80,
    leftElbow: 80,
  },
  gait: (time) =>
    combine(stride(time, 1.35), armSwing(time, 65), {
      lift: 0.03,
      shout: 0.7 + 0.3 * wave(time * 2),
    }),
  windUp: {
    lift: -0.1,
    lunge: -0.1,
    lean: 52,
    nod: -48,
    shout: 0.7,
    rightKick: 70,
    rightKnee: 95,
    leftKick: -20,
    leftKnee: 50,
    rightRaise: -60,
    leftRaise: -60,
    rightSpread: 40,
    leftSpread: 40,
  },
  strike: {
    lift: 0.12,
    lunge: 0.26,
    tumble: 42,
    nod: -38,
    shout: 1,
    rightKick: -10,
    leftKick: -30,
    leftKnee: 40,
    rightRaise: 125,
    leftRaise: 135,
    rightSpread: 20,
    leftSpread: 20,
    rightStretch: 0.4,
    leftStretch: 0.4,
  },
}) satisfies Atlas;

import type { Atlas } from '../kit/definitions';
import { wave } from '../kit/maths';
import { bossAtlas } from '../models/horde/bossClips';
import { slagRam } from '../models/horde/slagRam';
import type { Pose } from '../models/people/pose';

/** Legs thrown out when `reach` is 1, and gathered under it at -1. */
function gallop(reach: number, ripple: number): Pose {
  return {
    rightRaise: 50 * reach,
    leftRaise: 38 * reach,
    rightKick: -48 * reach,
    leftKick: -36 * reach,
    lift: 0.05 + 0.06 * reach,
    tumble: 4 - 5 * reach,
    nod: 30,
    cape: 70,
    swell: 1,
    shout: 1,
    ripple,
  };
}

export default bossAtlas({
  name: 'slagRam',
  model: slagRam,
  size: 1.5,
  stance: {},
  gait: (time) => ({
    rightRaise: 30 * wave(time),
    leftRaise: -30 * wave(time),
    rightKick: -30 * wave(time),
    leftKick: 30 * wave(time),
    lift: 0.03 * Math.abs(wave(time)),
    roll: 3 * wave(time, 0.2),
    nod: 5 * wave(time * 2, 0.1),
    cape: 24,
    ripple: time * 2,
  }),
  windUp: {
    lunge: -0.1,
    tumble: 7,
    nod: 20,
    rightRaise: -42,
    leftRaise: 22,
    rightKick: 14,
    leftKick: 14,
    swell: 0.7,
    shout: 0.6,
  },
  strike: {
    lunge: 0.24,
    lift: 0.14,
    tumble: -20,
    nod: -14,
    rightRaise: 55,
    leftRaise: 35,
    rightKick: -34,
    leftKick: -30,
    swell: 1,
    shout: 1,
  },
  special: [gallop(-0.7, 0), gallop(0.3, 0.25), gallop(1, 0.5), gallop(0, 0.75)],
  recoil: {
    lunge: -0.1,
    tumble: -10,
    lift: 0.05,
    nod: -20,
    cock: 14,
    rightRaise: 30,
    wince: 0.6,
    shout: 1,
  },
  fallen: {
    lift: -0.3,
    roll: 14,
    nod: 20,
    cock: 22,
    rightRaise: 84,
    leftRaise: 78,
    rightKick: -80,
    leftKick: -84,
    wince: 1,
  },
}) satisfies Atlas;

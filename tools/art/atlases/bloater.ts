import type { Atlas } from '../kit/definitions';
import { wave } from '../kit/maths';
import { bloater, burstBloater } from '../models/horde/bloater';
import { enemyAtlas, waddle } from '../models/horde/hordeClips';
import { bothArms } from '../models/people/gaits';
import { combine, type Pose } from '../models/people/pose';

const STRAINING: Pose = { ...bothArms({ spread: 105 }), straddle: 24, shout: 1 };

export default enemyAtlas({
  name: 'bloater',
  model: bloater,
  stance: { ...bothArms({ spread: 55, elbow: 25 }), lean: -3, straddle: 6 },
  gait: (time) => combine(waddle(time), { swell: 0.15 * wave(time * 2, 0.15) }),
  windUp: { ...STRAINING, lunge: -0.06, lean: -14, nod: 12, swell: 0.8 },
  strike: {
    ...bothArms({ raise: -40, spread: 75 }),
    lift: 0.1,
    lunge: 0.3,
    tumble: 24,
    nod: -22,
    rightKick: -35,
    leftKick: -25,
    shout: 1,
    swell: 0.6,
  },
  death: (time) =>
    time < 1
      ? bloater({ ...STRAINING, wince: 1, lift: time * 0.2, swell: 1 + time * 2.4 })
      : burstBloater(),
}) satisfies Atlas;

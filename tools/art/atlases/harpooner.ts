import { late, type Atlas } from '../kit/definitions';
import { group } from '../kit/part';
import { flying } from '../kit/tacticsClips';
import { harpooner } from '../models/people/harpooner';
import { blow, heroAtlas, type Hero } from '../models/people/heroClips';
import { blend, keyframes, type Pose } from '../models/people/pose';
import { harpoon, net } from '../models/props/whaling';

const COIL_READY: Pose = { leftRaise: 20, leftElbow: 60, leftSpread: 30 };
const GUARD: Pose = {
  ...COIL_READY,
  straddle: 8,
  rightRaise: 22,
  rightElbow: 60,
  rightCross: -92,
  rightSpread: 8,
  rightWrist: 4,
  rightStretch: 0.45,
};
/** The harpoon level beside her ear. */
const POISED: Pose = {
  lunge: -0.08,
  lean: -12,
  twist: -24,
  look: 22,
  squash: -0.05,
  leftKick: 34,
  straddle: 8,
  rightRaise: 190,
  rightSpread: 62,
  rightCant: 62,
  rightWrist: 188,
  rightStretch: 0.8,
  leftRaise: 85,
  leftSpread: 14,
  leftStretch: 0.3,
};
const CAST: Pose = {
  pull: 1,
  lunge: 0.16,
  lean: 18,
  twist: 24,
  look: -20,
  nod: -16,
  leftKick: 30,
  leftKnee: 20,
  rightKick: -38,
  rightRaise: 108,
  rightStretch: 0.7,
  leftRaise: 20,
  leftElbow: 60,
  leftSpread: 24,
  cape: 60,
  shout: 1,
};
const attack = blow(GUARD, POISED, CAST, {
  ...CAST,
  lean: 24,
  squash: 0.09,
  rightRaise: 85,
  cape: 30,
});

const HAULING: Pose = {
  pull: 1,
  lunge: -0.14,
  tumble: -20,
  nod: 12,
  straddle: 14,
  leftKick: 30,
  rightKick: -10,
  rightRaise: 62,
  rightSpread: -26,
  rightStretch: 0.5,
  leftRaise: 35,
  leftElbow: 40,
  leftSpread: -10,
  shout: 1,
};
const reel = keyframes(
  [0, POISED],
  [0.25, CAST],
  [0.5, { ...HAULING, wince: 1, squash: 0.06 }],
  [0.75, { ...HAULING, lunge: -0.24, tumble: -30, twist: -30, look: 28, rightRaise: 35, wince: 1 }],
  [1, blend(HAULING, GUARD, 0.7)],
);

const ON_THE_LINE: Pose = {
  pull: 1,
  swell: 1,
  nod: -20,
  rightRaise: 135,
  rightSpread: 22,
  rightStretch: 1,
  leftRaise: 60,
  leftElbow: 50,
  leftSpread: 20,
  shout: 1,
};
const grapple = keyframes(
  [0, { ...POISED, nod: -16, lean: -20, rightWrist: 150 }],
  [0.25, { ...ON_THE_LINE, squash: 0.18, straddle: 20 }],
  [
    0.5,
    {
      ...ON_THE_LINE,
      lift: 0.24,
      squash: -0.1,
      tumble: 14,
      rightKick: -40,
      leftKnee: 70,
      cape: 70,
    },
  ],
  [
    0.75,
    { ...ON_THE_LINE, lift: 0.3, lunge: 0.14, tumble: -16, rightKick: 70, leftKick: 55, cape: 90 },
  ],
  [1, { ...GUARD, squash: 0.16, lean: 12, straddle: 20, cape: 30 }],
);

const HARPOONER: Hero = {
  name: 'harpooner',
  model: harpooner,
  guard: GUARD,
  reach: {
    twist: -24,
    look: -8,
    squash: 0.07,
    rightRaise: 170,
    rightSpread: 62,
    rightElbow: 40,
    rightStretch: 0.4,
    leftSpread: 30,
  },
  flourish: {
    ...COIL_READY,
    squash: -0.07,
    cape: 30,
    rightRaise: 120,
    rightCross: -90,
    rightWrist: 42,
    rightStretch: 0.9,
  },
  blows: { attack, reel, grapple },
  missiles: late(null, {
    'props/harpoon': flying(() =>
      group(harpoon().scaled(1, 0.85, 1).at(0, -0.2, 0)).turned(0, 0, -90),
    ),
    'props/net': flying(() => net().scaled(0.8)),
  }),
};

export default heroAtlas(HARPOONER, 'mail') satisfies Atlas;

import type { Atlas } from '../kit/definitions';
import { bothArms, twoHanded } from '../models/people/gaits';
import { blow, heroAtlas, type Hero } from '../models/people/heroClips';
import { mason } from '../models/people/mason';
import { blend, keyframes, type Pose } from '../models/people/pose';

const GUARD: Pose = {
  straddle: 9,
  rightRaise: 12,
  rightElbow: 60,
  rightCross: -82,
  rightSpread: 10,
  rightWrist: -12,
  leftSpread: 26,
  leftElbow: 50,
};
const LEVEL: Pose = {
  edge: 90,
  straddle: 18,
  rightRaise: 80,
  rightWrist: 78,
  rightStretch: 0.1,
  leftSpread: 45,
  leftElbow: 50,
};
const attack = blow(
  GUARD,
  { ...LEVEL, lunge: -0.08, spin: -20, twist: -45, look: 50, squash: 0.1, rightCross: -55 },
  { ...LEVEL, lunge: 0.1, lean: 10, twist: 22, look: -18, rightCross: -8, trail: 1, shout: 1 },
  { ...LEVEL, lunge: 0.1, spin: 22, twist: 48, look: -45, squash: 0.08, rightCross: 10, shout: 1 },
);

const MAUL_ALOFT: Pose = {
  squash: -0.08,
  lean: -10,
  nod: -6,
  straddle: 12,
  rightRaise: 160,
  rightSpread: 28,
  rightCant: 28,
  rightWrist: 50,
  rightStretch: 0.4,
  leftRaise: 70,
  leftSpread: 40,
  leftElbow: 40,
};
const STRUCK: Pose = {
  ...twoHanded(66, 56),
  lunge: -0.14,
  lean: 28,
  nod: -20,
  straddle: 26,
  squash: 0.16,
  shout: 1,
};
const HEAVED: Pose = {
  ...MAUL_ALOFT,
  lean: -18,
  rightRaise: 135,
  leftRaise: 150,
  leftElbow: 10,
  leftStretch: 0.4,
  shout: 1,
};
const raise = keyframes(
  [0, MAUL_ALOFT],
  [0.25, { ...STRUCK, trail: 1 }],
  [0.5, { ...blend(STRUCK, HEAVED, 0.4), swell: 0.6, wince: 1 }],
  [0.75, { ...HEAVED, lift: 0.06, swell: 1.5 }],
  [1, blend(HEAVED, GUARD, 0.7)],
);

const SET_DOWN: Pose = {
  ...bothArms({ raise: 62, spread: -4, stretch: 0.5 }),
  lunge: 0.08,
  lean: 34,
  nod: -26,
  straddle: 26,
  shout: 1,
};
const barricade = keyframes(
  [0, { ...bothArms({ raise: 60, stretch: 0.3 }), pull: 1, lean: -6, squash: 0.12, straddle: 18 }],
  [
    0.25,
    { ...bothArms({ raise: 172, stretch: 1.5 }), pull: 1, lift: 0.08, squash: -0.06, straddle: 12 },
  ],
  [0.5, { ...SET_DOWN, pull: 1, squash: 0.18 }],
  [0.75, { ...SET_DOWN, pull: 1, squash: 0.08, swell: 0.5, wince: 1 }],
  [1, blend(SET_DOWN, GUARD, 0.8)],
);

const MASON: Hero = {
  name: 'mason',
  model: mason,
  guard: GUARD,
  reach: {
    twist: -24,
    look: -8,
    squash: 0.07,
    rightRaise: 175,
    rightSpread: 30,
    rightElbow: 55,
    rightStretch: 0.2,
    leftSpread: 30,
  },
  flourish: MAUL_ALOFT,
  blows: { attack, raise, barricade },
};

export default heroAtlas(MASON, 'mail') satisfies Atlas;

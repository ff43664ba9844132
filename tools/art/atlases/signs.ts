import { prefixed, type Atlas } from '../kit/definitions';
import { flying } from '../kit/tacticsClips';
import { BADGE_MODELS } from '../models/props/badges';
import { hourglass } from '../models/props/trinkets';
import { SIGNS } from '../painted/terrain/signs';

const BADGE_SCALE = 0.56;

export default {
  quality: 92,
  clips: {
    ...prefixed('sign', { ...SIGNS, hourglass: flying(() => hourglass().scaled(0.42)) }),
    ...Object.fromEntries(
      Object.entries(BADGE_MODELS).map(([name, model]) => [
        `badge/${name}`,
        flying(() => model().scaled(BADGE_SCALE)),
      ]),
    ),
  },
} satisfies Atlas;

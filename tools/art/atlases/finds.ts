import { prefixed, type Atlas } from '../kit/definitions';
import { standing } from '../kit/tacticsClips';
import { FIND_MODELS, mound } from '../models/props/finds';

const { timber, ore, castaway, firepotCache, frostCache } = FIND_MODELS;

export default {
  clips: prefixed('find', {
    timber: standing(timber),
    ore: standing(ore),
    castaway: standing(({ time }) => castaway(time), { frames: 4, loop: true }),
    firepotCache: standing(firepotCache),
    frostCache: standing(frostCache),
    mound: standing(mound),
  }),
} satisfies Atlas;

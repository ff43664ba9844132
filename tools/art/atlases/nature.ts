import { variants } from '../kit/cameras';
import { prefixed, type Atlas } from '../kit/definitions';
import { growthClips } from '../kit/regionClips';
import { assorted, standing } from '../kit/tacticsClips';
import { BEACH_LITTER } from '../models/nature/beachLitter';
import { MOSS, reef } from '../models/nature/rocks';
import { stump, TREES } from '../models/nature/trees';
import { scrub, TUFTS } from '../models/nature/undergrowth';

const FINE_OUTLINE = 0.8;

export default {
  clips: prefixed('nature', {
    ...growthClips(TREES, TUFTS, MOSS),
    stump: standing(stump),
    scrub: standing(({ view }) => scrub(view), { views: variants(4), outline: FINE_OUTLINE }),
    shell: assorted(BEACH_LITTER, { outline: FINE_OUTLINE }),
    reef: standing(({ view }) => reef(view), { views: variants(3) }),
  }),
} satisfies Atlas;

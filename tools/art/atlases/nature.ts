import { variants } from '../kit/cameras';
import { prefixed, type Atlas } from '../kit/definitions';
import { assorted, shadowOf, standing } from '../kit/tacticsClips';
import { BEACH_LITTER } from '../models/nature/beachLitter';
import { outcrop, reef } from '../models/nature/rocks';
import { stump, TREES } from '../models/nature/trees';
import { scrub, TUFTS } from '../models/nature/undergrowth';

const FINE_OUTLINE = 0.8;

const tree = assorted(TREES);
const rock = standing(({ view, time }) => outcrop(view, time), { views: variants(3), frames: 3 });

export default {
  openings: ['mission'],
  clips: prefixed('nature', {
    tree,
    'tree-shadow': shadowOf(tree),
    stump: standing(stump),
    rock,
    'rock-shadow': shadowOf(rock),
    tuft: assorted(TUFTS, { outline: false }),
    scrub: standing(({ view }) => scrub(view), { views: variants(4), outline: FINE_OUTLINE }),
    shell: assorted(BEACH_LITTER, { outline: FINE_OUTLINE }),
    reef: standing(({ view }) => reef(view), { views: variants(3) }),
  }),
} satisfies Atlas;

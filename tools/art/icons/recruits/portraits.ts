import type { Icons } from '../../kit/definitions';
import { alchemistHead, MAGENTA } from '../../models/people/alchemist';
import { harpoonerHead, SEA_TEAL } from '../../models/people/harpooner';
import { masonHead, OCHRE } from '../../models/people/mason';
import { portrait } from '../../models/people/portrait';

/** The title does not wait for these, as it does for the first three heroes'. */
export default {
  harpooner: portrait(harpoonerHead, SEA_TEAL),
  alchemist: portrait(alchemistHead, MAGENTA),
  mason: portrait(masonHead, OCHRE),
} satisfies Icons;

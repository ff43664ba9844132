import { FIGURE_ENCODING, prefixed, type Atlas } from '../../kit/definitions';
import { mason } from '../../models/people/mason';
import { runnerCheer, runnerMoves } from '../../models/runner/heroClips';
import { slash } from '../../models/runner/heroPoses';

export default {
  ...FIGURE_ENCODING,
  clips: prefixed('run/mason', {
    ...runnerMoves(mason, slash),
    cheer: runnerCheer(mason),
  }),
} satisfies Atlas;

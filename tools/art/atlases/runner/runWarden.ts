import { FIGURE_ENCODING, prefixed, type Atlas } from '../../kit/definitions';
import { warden } from '../../models/people/warden';
import { runnerCheer, runnerMoves } from '../../models/runner/heroClips';
import { slash } from '../../models/runner/heroPoses';

export default {
  ...FIGURE_ENCODING,
  clips: prefixed('run/warden', {
    ...runnerMoves(warden, slash),
    cheer: runnerCheer(warden),
  }),
} satisfies Atlas;

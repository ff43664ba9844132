import { FIGURE_ENCODING, prefixed, type Atlas } from '../../kit/definitions';
import { group } from '../../kit/part';
import { harpooner } from '../../models/people/harpooner';
import { harpoon } from '../../models/props/whaling';
import { runnerCheer, runnerMoves } from '../../models/runner/heroClips';
import { hurl } from '../../models/runner/heroPoses';
import { clipOf } from '../../models/runner/runnerClips';

export default {
  ...FIGURE_ENCODING,
  clips: prefixed('run/harpooner', {
    ...runnerMoves(harpooner, hurl),
    cheer: runnerCheer(harpooner),
    harpoon: clipOf('hero', () => group(harpoon().scaled(2.4, 1.6, 2.4).at(0, -0.35, 0))),
  }),
} satisfies Atlas;

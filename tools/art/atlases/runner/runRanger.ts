import { FIGURE_ENCODING, prefixed, type Atlas } from '../../kit/definitions';
import { group } from '../../kit/part';
import { ranger } from '../../models/people/ranger';
import { arrow } from '../../models/props/weapons';
import { runnerCheer, runnerMoves } from '../../models/runner/heroClips';
import { shoot } from '../../models/runner/heroPoses';
import { clipOf } from '../../models/runner/runnerClips';

export default {
  ...FIGURE_ENCODING,
  clips: prefixed('run/ranger', {
    ...runnerMoves(ranger, shoot),
    cheer: runnerCheer(ranger),
    arrow: clipOf('hero', () => group(arrow().scaled(4, 2.6, 4))),
  }),
} satisfies Atlas;

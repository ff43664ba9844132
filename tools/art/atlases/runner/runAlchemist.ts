import { FIGURE_ENCODING, prefixed, type Atlas } from '../../kit/definitions';
import { group } from '../../kit/part';
import { alchemist } from '../../models/people/alchemist';
import { flask } from '../../models/props/flasks';
import { runnerCheer, runnerMoves } from '../../models/runner/heroClips';
import { hurl } from '../../models/runner/heroPoses';
import { clipOf } from '../../models/runner/runnerClips';

export default {
  ...FIGURE_ENCODING,
  clips: prefixed('run/alchemist', {
    ...runnerMoves(alchemist, hurl),
    cheer: runnerCheer(alchemist),
    vial: clipOf('hero', () => group(flask().scaled(0.95)).turned(-26)),
  }),
} satisfies Atlas;

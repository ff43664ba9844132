import type { Icons, Still } from '../../kit/definitions';
import { glossy, glowing, type Paint } from '../../kit/palette';
import { group, type Part } from '../../kit/part';
import { box } from '../../kit/shapes';
import { sunlit } from '../../kit/stills';
import { TOKENS } from '../../models/props/tokens';

/** A token standing on a cell of its ground. */
function onCell(ground: Paint, token: () => Part): Still {
  return sunlit(() => [
    group(box(ground, 0.86, 0.1, 0.86).turned(0, 45))
      .turned(28)
      .at(0, -0.42, -0.1),
    token().scaled(0.88).at(0, 0, 0.5),
  ]);
}

export default {
  'patch-oiled': onCell(glossy('#9a84e0'), TOKENS.oiled),
  'patch-burning': onCell(glowing('#a8323a'), TOKENS.burning),
  'patch-iced': onCell(glossy('#3f9fe0'), TOKENS.iced),
  burning: sunlit(TOKENS.burning),
  burrowed: sunlit(TOKENS.burrowed),
} satisfies Icons;

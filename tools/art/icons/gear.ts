import type { Icons, Still } from '../kit/definitions';
import { group, type Part } from '../kit/part';
import { sunlit } from '../kit/stills';
import { gem } from '../models/props/gem';
import { axe, mallet, scabbard, sword } from '../models/props/weapons';

/** Shows a weapon's flat side, pointing to the upper right. */
function diagonal(weapon: () => Part): Still {
  return sunlit(() => group(weapon().turned(0, -75).scaled(1.3, 1, 1.3)).turned(0, 0, -45), 10);
}

export default {
  gem: { model: gem },
  sword: diagonal(sword),
  sheath: diagonal(() => group(scabbard(true).turned(180))),
  axe: diagonal(axe),
  hammer: diagonal(mallet),
} satisfies Icons;

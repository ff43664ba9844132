import { countEach } from '../../locales/format';
import { TEXT } from '../../locales/text';
import type { Battle } from '../../systems/tactics/battle';
import { theNameOf } from '../wording/almanac';

/** For whoever is about to call the night on sites that the workers have yet to finish. */
export function unfinishedNote({ buildings }: Battle): string | undefined {
  const sites = buildings.filter(({ works }) => works).map(theNameOf);
  return sites.length > 0 ? TEXT.tactics.unfinished({ names: countEach(sites) }) : undefined;
}

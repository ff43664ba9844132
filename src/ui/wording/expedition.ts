import { withCommas } from '../../locales/format';
import { TEXT } from '../../locales/text';
import type { Destination } from '../../systems/expedition/destinations';
import type { Charter } from '../../systems/expedition/expedition';
import { theNameOf } from './almanac';

export function charterWords({ company, rank }: Charter): string {
  const { companies, rank: rankOf } = TEXT.expedition;
  return withCommas([companies[company].name, rank > 0 && rankOf({ rank })]);
}

/** What an island asks, though its waves are yet to be dealt. */
export function aimAt({ aim, boss }: Destination, nights: number): string {
  return TEXT.aimSentences[aim]({ nights, bells: 1, boss: boss ? theNameOf({ kind: boss }) : '' });
}

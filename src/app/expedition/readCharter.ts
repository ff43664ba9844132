import { leastBy } from '../../systems/core/lists';
import { clamp } from '../../systems/core/numbers';
import { COMPANY_IDS, FIRST_COMPANY, type Company } from '../../systems/expedition/companies';
import { FIRST_VENTURE_VERSION, type Charter } from '../../systems/expedition/expedition';
import { excerpt, findNamed } from '../../systems/maps/wording';
import { TOP_RANK } from '../../systems/tactics/content/effects/ranks';
import type { AddressTrouble } from '../notice';
import type { ExpeditionRoute } from '../route';
import { versionIn } from '../versionIn';

/** What an address asks for that cannot be had. */
export type CharterTrouble =
  | { readonly kind: 'unknownCompany' | 'unknownRank'; readonly asked: string }
  | { readonly kind: 'lockedRank'; readonly asked: string };

export function routeOfCharter({ seed, version, company, rank }: Charter): ExpeditionRoute {
  return { mode: 'expedition', v: String(version), company, rank: String(rank), seed };
}

/** Expeditions and sieges came with version 2, so to them an earlier one means that. */
export function ventureVersionIn(
  route: { readonly v?: string },
  report: (trouble: AddressTrouble) => void,
): number {
  return Math.max(FIRST_VENTURE_VERSION, versionIn(route, report));
}

/** The company whose id shares the most pairs of letters with a text. */
function nearestCompany(text: string): Company {
  const pairs = (id: string): number =>
    Array.from(id.slice(1), (_, at) => id.slice(at, at + 2)).filter((pair) => text.includes(pair))
      .length;
  return leastBy(COMPANY_IDS, (id) => -pairs(id)) ?? FIRST_COMPANY;
}

/** The nearest that can be had to what an address asks for. A company that is not yet open is lent, so that a friend's link plays as it did for them. */
export function readCharter(
  route: ExpeditionRoute & { readonly seed: string },
  topRank: number,
  report: (trouble: AddressTrouble) => void,
): { charter: Charter; troubles: CharterTrouble[] } {
  const { seed, company: named = FIRST_COMPANY, rank: ranked = '0' } = route;
  const troubles: CharterTrouble[] = [];
  const company = findNamed(COMPANY_IDS, named);
  if (!company) troubles.push({ kind: 'unknownCompany', asked: excerpt(named) });
  const isRank = /^\d+$/.test(ranked) && Number(ranked) <= TOP_RANK;
  const rank = clamp(Math.floor(Number(ranked)) || 0, 0, topRank);
  if (!isRank || rank < Number(ranked))
    troubles.push({ kind: isRank ? 'lockedRank' : 'unknownRank', asked: excerpt(ranked) });
  const version = ventureVersionIn(route, report);
  return {
    charter: { seed, version, company: company ?? nearestCompany(named.toLowerCase()), rank },
    troubles,
  };
}

import { BOSSES } from '../../../catalog/enemies';
import { itemAt, keysOf } from '../../../core/lists';
import type { BattleEffect } from '../../effects/effect';

/** An expedition of rank n is fought under the first n of these. */
export const RANKS = {
  veterans: { modifiers: [{ of: 'battle', stat: 'raidPercent', add: 10 }] },
  shortDays: { modifiers: [{ of: 'battle', stat: 'daySeconds', add: -15 }] },
  steepRoads: { modifiers: [{ of: 'battle', stat: 'roadLead', add: 600 }] },
  crackedKeep: { modifiers: [{ of: 'building', only: ['keep'], stat: 'health', add: -8 }] },
  slowHealing: { modifiers: [{ of: 'battle', stat: 'dawnHealing', add: -3 }] },
  leanStores: { modifiers: [{ of: 'battle', stat: 'stockPercent', add: -50 }] },
  warlords: { modifiers: [{ of: 'enemy', only: BOSSES, stat: 'health', add: 16 }] },
  dearTimber: { modifiers: [{ of: 'battle', stat: 'priceRise', add: 25 }] },
  slimPickings: { modifiers: [{ of: 'battle', stat: 'offerSize', add: -1 }] },
  longDark: { modifiers: [{ of: 'battle', stat: 'raidPercent', add: 35 }] },
} satisfies Record<string, BattleEffect>;

export type RankRule = keyof typeof RANKS;
export const RANK_RULES = keysOf(RANKS);
export const TOP_RANK = RANK_RULES.length;

/** By how much a rule changes its figure, for its description. */
export function rankAmount(rule: RankRule): number {
  return Math.abs(itemAt<{ add: number }>(RANKS[rule].modifiers, 0).add);
}

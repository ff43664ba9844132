import { itemAt, keysOf } from '../../../core/lists';
import { amountAt, type Amount } from '../../../effects/modifiers';
import type { BattleEffect } from '../../effects/effect';

/** Bought in the shop. A level is a stack. */
export const FORT_UPGRADES = {
  stores: { modifiers: [{ of: 'battle', stat: 'extraStock', add: 4 }] },
  tools: { modifiers: [{ of: 'battle', stat: 'workBonus', add: 10 }] },
  masonry: { modifiers: [{ of: 'building', only: ['keep'], stat: 'health', add: 4 }] },
  vigour: { modifiers: [{ of: 'hero', stat: 'health', add: 1 }] },
  daylight: { modifiers: [{ of: 'battle', stat: 'daySeconds', add: 5 }] },
} satisfies Record<string, BattleEffect>;

export type FortUpgrade = keyof typeof FORT_UPGRADES;
export const FORT_UPGRADE_KINDS = keysOf(FORT_UPGRADES);

/** What a level gives in all, for its description. */
export function fortUpgradeAmount(upgrade: FortUpgrade, level: number): number {
  return amountAt(itemAt<{ add: Amount }>(FORT_UPGRADES[upgrade].modifiers, 0).add, level);
}

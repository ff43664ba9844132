import { keysOf } from '../../../core/lists';
import type { BattleEffect } from '../../effects/effect';

/** A hero's own figures are those in mail. */
export const ARMOURS = {
  tunic: {
    modifiers: [
      { of: 'hero', stat: 'wornPounds', percent: 50 },
      { of: 'hero', stat: 'health', percent: 75 },
      { of: 'action', stat: 'rest', percent: 50 },
    ],
  },
  mail: {},
  plate: {
    modifiers: [
      { of: 'hero', stat: 'wornPounds', percent: 200 },
      { of: 'hero', stat: 'health', percent: 150 },
    ],
  },
} satisfies Record<string, BattleEffect>;

export type Armour = keyof typeof ARMOURS;
export const ARMOUR_KINDS = keysOf(ARMOURS);

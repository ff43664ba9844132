import type { BattleEffect } from '../../effects/effect';
import type { Pace } from '../../mission';

export const PACES: Readonly<Record<Pace, BattleEffect>> = {
  classic: {},
  brisk: {
    modifiers: [
      { of: 'battle', stat: 'daySeconds', percent: 56 },
      { of: 'battle', stat: 'workBonus', add: 30 },
      { of: 'battle', stat: 'packSize', set: 4 },
      { of: 'battle', stat: 'priceRise', set: 60 },
      { of: 'battle', stat: 'hasFinds', set: true },
      { of: 'battle', stat: 'regrows', set: true },
      { of: 'battle', stat: 'roundsToDawn', set: 5 },
      { of: 'battle', stat: 'mostAshore', set: 14 },
      { of: 'battle', stat: 'mostFronts', set: 2 },
      { of: 'battle', stat: 'promotes', set: true },
      { of: 'battle', stat: 'winsSpoils', set: true },
      { of: 'battle', stat: 'marchIsFree', set: true },
    ],
  },
};

import type { ClipName } from '../../../platform/art/generated';
import type { IconName } from '../../../platform/art/generated/icons';
import type { FortPrizeKind } from '../../../systems/catalog/crossing';
import { CARGO_KINDS } from '../../../systems/runner/content/cargo';
import type { Prize } from '../../../systems/runner/content/prizes';
import { CARGO_LOOKS } from './pickups';
import { POWER_UP_LOOKS } from './powerUps';

/** One picture of a prize. Only cargo has more than one. */
export interface PrizePart {
  readonly clip: ClipName;
  readonly icon: IconName;
  readonly count?: number;
}

const FORT_PRIZE_PARTS: Readonly<Record<FortPrizeKind, PrizePart>> = {
  blueprint: { clip: 'run/prize/blueprint', icon: 'blueprint' },
  boon: { clip: 'run/prize/boon', icon: 'star' },
  recruit: { clip: 'run/prize/recruit', icon: 'flag' },
  repairs: { clip: 'run/prize/repairs', icon: 'repairs' },
  supplies: CARGO_LOOKS.wood,
  workers: CARGO_LOOKS.survivor,
};

export function partsOfPrize(prize: Prize): PrizePart[] {
  switch (prize.kind) {
    case 'hoard':
      return [{ clip: 'run/hoard', icon: 'hoard', count: prize.gems }];
    case 'powerUp':
      return [POWER_UP_LOOKS[prize.powerUp]];
    case 'multiplier':
      return [{ clip: 'run/star', icon: 'multiplier-star' }];
    case 'forFort':
      return [FORT_PRIZE_PARTS[prize.sort]];
    case 'cargo':
      return CARGO_KINDS.filter((kind) => prize.cargo[kind]).map((kind) => ({
        ...CARGO_LOOKS[kind],
        count: prize.cargo[kind],
      }));
  }
}

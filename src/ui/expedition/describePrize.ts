import { sentences } from '../../locales/format';
import { TEXT } from '../../locales/text';
import type { IconName } from '../../platform/art/generated/icons';
import type { RoadTally } from '../../systems/catalog/crossing';
import type { FortPrize } from '../../systems/expedition/expedition';
import { boonCrossing, boonDetail, nameOf, thingDetail } from '../wording/almanac';

export interface PrizeFace {
  readonly icon: IconName;
  readonly name: string;
  readonly detail: string;
}

const words = TEXT.expedition.prizes;

/** `road` is the last that was run, for a boon that grows with it. */
export function describePrize(prize: FortPrize, road?: RoadTally): PrizeFace {
  switch (prize.kind) {
    case 'blueprint': {
      const { blueprint: kind } = prize;
      return {
        icon: kind,
        name: nameOf({ kind }),
        detail: words.blueprint({ detail: thingDetail(kind) }),
      };
    }
    case 'recruit': {
      const { hero: kind, workers } = prize;
      const name = nameOf({ kind });
      return {
        icon: kind,
        name: workers > 0 ? words.recruitWith({ name, workers }) : name,
        detail: thingDetail(kind),
      };
    }
    case 'boon':
      return {
        icon: `boon-${prize.boon}`,
        name: TEXT.boons[prize.boon].name,
        detail: sentences([boonDetail(prize.boon, road), boonCrossing(prize.boon)]),
      };
    case 'repairs':
      return {
        icon: 'repairs',
        name: words.repairs({ health: prize.health }),
        detail: words.repairsDetail,
      };
    case 'supplies':
      return {
        icon: 'wood',
        name: words.supplies,
        detail: words.suppliesDetail({ wood: prize.wood, stone: prize.stone }),
      };
    case 'workers':
      return {
        icon: 'worker',
        name: words.workers({ workers: prize.workers }),
        detail: words.workersDetail,
      };
  }
}

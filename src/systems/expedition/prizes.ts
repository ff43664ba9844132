// What a leg's forks and islands hold. It is dealt from the seed and from what the party lacks.

import { NO_FEATS } from '../catalog/crossing';
import { heroesIn, type HeroKind } from '../catalog/heroes';
import { itemAt, removeItem } from '../core/lists';
import { createStream, shuffled } from '../core/random';
import { boonsThatCouldAct } from '../tactics/boons/offers';
import { isWeapon, type BuildingKind } from '../tactics/content/buildings';
import { BOONS, type Boon } from '../tactics/content/effects/boons';
import type { BoonDef } from '../tactics/content/effects/boons/boon';
import { createBattle } from '../tactics/createBattle';
import { boonPoolOf } from './boonPool';
import { destinationsOf } from './destinations';
import type { Expedition, Fork, FortPrize, Party } from './expedition';
import { blueprintsIn, garrisonAt } from './garrison';
import { TERMS_BY_LEG } from './landfall';
import { memberOf } from './party';

const REPAIRS = { safe: 8, bold: 14, island: 12 };
const WORKERS = { safe: 1, bold: 2 };
/** The share of a prize's repairs that the keep must need. */
const LEAST_USED = 1 / 3;
const SUPPLIES: FortPrize = { kind: 'supplies', wood: 24, stone: 14 };
const HANDS: FortPrize = { kind: 'workers', workers: WORKERS.bold };

/** Hands out what a party lacks, and nothing twice. */
class PrizeDeck {
  private readonly boons: Boon[];
  private readonly blueprints: BuildingKind[];
  private readonly heroes: HeroKind[];

  constructor(
    private readonly expedition: Expedition,
    leg: number,
  ) {
    const random = createStream(expedition.seed, `prizes ${leg}`);
    const destination = itemAt(itemAt(destinationsOf(expedition), leg), 0);
    const { mission, preparation } = garrisonAt(
      destination,
      expedition,
      itemAt(TERMS_BY_LEG, leg),
      expedition.rank,
    );
    const battle = { ...createBattle(mission, 'normal', preparation), road: NO_FEATS };
    const pool = boonPoolOf(expedition);
    this.boons = shuffled(
      random,
      boonsThatCouldAct(battle).filter((boon) => pool.includes(boon)),
    );
    this.blueprints = shuffled(
      random,
      blueprintsIn(expedition.version).filter((kind) => !expedition.blueprints.includes(kind)),
    );
    this.heroes = shuffled(
      random,
      heroesIn(expedition.version).filter(
        (kind) => !expedition.heroes.some((hero) => hero.kind === kind),
      ),
    );
  }

  boon(suits: (boon: BoonDef) => boolean): FortPrize {
    const boon = this.boons.find((each) => suits(BOONS[each]));
    if (boon) removeItem(this.boons, boon);
    return boon ? { kind: 'boon', boon } : HANDS;
  }

  /** A weapon, or else anything but. */
  blueprint(isOfWeapon: boolean): FortPrize {
    const blueprint = this.blueprints.find((kind) => isWeapon(kind) === isOfWeapon);
    if (blueprint) removeItem(this.blueprints, blueprint);
    return blueprint
      ? { kind: 'blueprint', blueprint }
      : { kind: 'workers', workers: isOfWeapon ? WORKERS.bold : WORKERS.safe };
  }

  recruit(workers: number): FortPrize {
    return { kind: 'recruit', hero: itemAt(this.heroes.splice(0, 1), 0), workers };
  }

  /** Repairs are no prize to a keep that would leave most of them unused. */
  repairs(from: keyof typeof REPAIRS): FortPrize | undefined {
    const health = REPAIRS[from];
    return this.expedition.keepDamage >= health * LEAST_USED
      ? { kind: 'repairs', health }
      : undefined;
  }
}

const isRare = ({ rare }: BoonDef): boolean => rare === true;
const isCommon = ({ rare }: BoonDef): boolean => !rare;

/** A company fights two islands with its own weapons before it can find another. The third hero joins by either way. */
const FORKS_BY_LEG: readonly ((deck: PrizeDeck) => Fork[])[] = [
  (deck) => [
    { safe: SUPPLIES, bold: HANDS },
    { safe: deck.blueprint(false), bold: deck.boon(isCommon) },
  ],
  (deck) => [
    { safe: deck.recruit(0), bold: deck.recruit(WORKERS.safe) },
    { safe: deck.boon(isCommon), bold: deck.boon(isRare) },
  ],
  (deck) => [
    { safe: deck.blueprint(false), bold: deck.blueprint(true) },
    { safe: deck.repairs('safe') ?? SUPPLIES, bold: deck.repairs('bold') ?? HANDS },
  ],
];

export interface LegPrizes {
  readonly forks: readonly Fork[];
  /** For each island on offer. The first leg has no choice, and no reward. */
  readonly rewards: readonly FortPrize[];
}

/** For the leg that comes next. */
export function dealPrizes(expedition: Expedition): LegPrizes {
  const leg = expedition.legs.length;
  const deck = new PrizeDeck(expedition, leg);
  const rewards =
    leg === 0 ? [] : [deck.repairs('island') ?? deck.boon(isCommon), deck.boon(isRare)];
  return { forks: itemAt(FORKS_BY_LEG, leg)(deck), rewards };
}

export function grantFortPrize(party: Party, prize: FortPrize): void {
  if (prize.kind === 'blueprint') party.blueprints.push(prize.blueprint);
  else if (prize.kind === 'recruit') party.heroes.push(memberOf(prize.hero));
  else if (prize.kind === 'boon') party.boons.push(prize.boon);
  else if (prize.kind === 'repairs')
    party.keepDamage = Math.max(0, party.keepDamage - prize.health);
}

// A party on an island: the mission and the preparation that its battle starts from.

import { itemAt } from '../core/lists';
import { createStream } from '../core/random';
import { BUILDABLE, buildableIn, type BuildingKind } from '../tactics/content/buildings';
import { strengthOfKind } from '../tactics/content/enemies';
import type { Goods } from '../tactics/content/resources';
import { fillBoats, type RaidBoat } from '../tactics/dealing/fillBoats';
import type { Aim, Arrival, Mission } from '../tactics/mission';
import type { Preparation } from '../tactics/preparation';
import type { Destination } from './destinations';
import type { Party } from './expedition';
import { outpostAt } from './outpostCache';
import { effectsAtRank, statsAtRank } from './rankStats';

/** Every company knows these. The other nine are blueprints. */
const ALWAYS_KNOWN: readonly BuildingKind[] = ['house', 'storehouse', 'wall'];

export function blueprintsIn(version: number): BuildingKind[] {
  return buildableIn(version).filter((kind) => !ALWAYS_KNOWN.includes(kind));
}

/** An errand takes a hero out of the fight, so fewer come. */
const AIM_PERCENTS: Readonly<Record<Aim, number>> = {
  hold: 100,
  protect: 88,
  bell: 88,
  nests: 85,
  boss: 100,
};

/** A small island has no room for a crowd, so the raid comes a boat at a time, from each side in turn. */
const BOATS: readonly RaidBoat[] = [
  { round: 1, isFlank: false, isFast: false, fromNight: 1, seats: 5, most: 7 },
  { round: 2, isFlank: true, isFast: true, fromNight: 1, seats: 2, most: 3 },
  { round: 3, isFlank: true, isFast: false, fromNight: 2, seats: 3, most: 5 },
  { round: 4, isFlank: false, isFast: true, fromNight: 1, seats: 2, most: 3 },
  { round: 5, isFlank: false, isFast: false, fromNight: 3, seats: 3, most: 4 },
];

/** What comes to an island, and what is there to meet it. */
export interface Terms {
  /** For each night. */
  readonly strengths: readonly number[];
  /** The `night` of the first night's boats, which have more seats the later it is. */
  readonly firstBoats: number;
  readonly stock: Readonly<Goods>;
}

export interface Garrison {
  readonly mission: Mission;
  readonly preparation: Preparation;
}

export function wavesAt(
  destination: Destination,
  { strengths, firstBoats }: Terms,
  rank: number,
): Arrival[][] {
  const { seed, aim, enemies, boss, raidPercent } = destination;
  const percent = (raidPercent * AIM_PERCENTS[aim] * statsAtRank(rank).raidPercent) / 10_000;
  return strengths.map((strength, night) =>
    fillBoats(createStream(seed, `raid ${night}`), {
      kinds: enemies.map((kind) => ({ kind, strength: strengthOfKind(kind) })),
      boats: BOATS,
      night: firstBoats + night,
      strength: Math.round((strength * percent) / 100),
      landings: outpostAt(destination).landings.length,
      boss: night === strengths.length - 1 ? boss : undefined,
    }),
  );
}

export function garrisonAt(
  destination: Destination,
  party: Party,
  terms: Terms,
  rank: number,
): Garrison {
  const island = outpostAt(destination);
  const share = (amount: number): number =>
    Math.round((amount * statsAtRank(rank).stockPercent) / 100);
  return {
    mission: {
      ...island,
      heroes: party.heroes.map(({ kind }, post) => ({ ...itemAt(island.heroes, post), kind })),
      waves: wavesAt(destination, terms, rank),
      stock: { wood: share(terms.stock.wood), stone: share(terms.stock.stone) },
      buildable: BUILDABLE.filter(
        (kind) => ALWAYS_KNOWN.includes(kind) || party.blueprints.includes(kind),
      ),
    },
    preparation: {
      loadouts: {},
      effects: effectsAtRank(rank),
      boonSeed: destination.seed,
      venture: {
        abilities: Object.fromEntries(party.heroes.map(({ kind, abilities }) => [kind, abilities])),
        boons: party.boons,
        keepDamage: party.keepDamage,
      },
    },
  };
}

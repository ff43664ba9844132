// The daily siege: one island, one company and the same offers for all who play a seed.

import { heroesIn, type HeroKind } from '../catalog/heroes';
import { regionsIn } from '../catalog/regions';
import { poolOf } from '../catalog/version';
import { keysOf, sumOf } from '../core/lists';
import { createStream, pickOne } from '../core/random';
import { LANDFORMS } from '../maps/outpost/landforms';
import type { Battle } from '../tactics/battle';
import { isWeapon } from '../tactics/content/buildings';
import { BOONS } from '../tactics/content/effects/boons';
import { createBattle } from '../tactics/createBattle';
import { keepOf } from '../tactics/lookup';
import type { Aim } from '../tactics/mission';
import { sparesOf } from './advance';
import { COMPANIES, type Company } from './companies';
import { lastBossOf, pickEnemies, type Destination } from './destinations';
import { blueprintsIn, garrisonAt, type Garrison, type Terms } from './garrison';
import { memberOf, partyOf } from './party';

const TERMS: Terms = { strengths: [84, 124, 176], firstBoats: 1, stock: { wood: 44, stone: 20 } };
const AIMS_OF_SIEGES: readonly Aim[] = ['hold', 'hold', 'protect', 'boss'];

export const SIEGE_POINTS = {
  night: 200,
  win: 400,
  keepHealth: 20,
  kill: 10,
  boardKill: 30,
  wager: 300,
};

export interface SiegeSpec {
  readonly seed: string;
  readonly version: number;
}

export interface Siege extends Garrison {
  readonly company: Company;
  readonly destination: Destination;
}

/** The company has a third hero for the day, and a weapon besides its own. */
export function siegeOf({ seed, version }: SiegeSpec): Siege {
  const random = createStream(seed, 'siege');
  const company = pickOne(random, poolOf(COMPANIES, version));
  const party = partyOf(company);
  const isNew = (kind: HeroKind): boolean => !party.heroes.some((hero) => hero.kind === kind);
  party.heroes.push(memberOf(pickOne(random, heroesIn(version).filter(isNew))));
  for (const member of party.heroes)
    member.abilities = [
      member.abilities[0],
      pickOne(random, [member.abilities[1], ...sparesOf(member)]),
    ];
  const weapons = blueprintsIn(version).filter(
    (kind) => isWeapon(kind) && !party.blueprints.includes(kind),
  );
  party.blueprints.push(pickOne(random, weapons));
  const aim = pickOne(random, AIMS_OF_SIEGES);
  const destination: Destination = {
    seed: `${seed} siege`,
    region: pickOne(random, regionsIn(version)),
    landform: pickOne(random, poolOf(LANDFORMS, version)),
    aim,
    enemies: pickEnemies(random, version, Infinity),
    ...(aim === 'boss' && { boss: lastBossOf({ seed, version }) }),
    raidPercent: 100,
  };
  const { mission, preparation } = garrisonAt(destination, party, TERMS, 0);
  const pool = poolOf(BOONS, version);
  const venture = preparation.venture && { ...preparation.venture, pool, isContest: true };
  return { company, destination, mission, preparation: { ...preparation, venture } };
}

export function createSiegeBattle(spec: SiegeSpec): Battle {
  const { mission, preparation } = siegeOf(spec);
  return createBattle(mission, 'normal', preparation);
}

export type SiegeScorePart = keyof typeof SIEGE_POINTS;

/** How many of each thing that scores. A wager counts only in a win, or it would be free on a lost night. */
export function siegeCounts(battle: Battle): Record<SiegeScorePart, number> {
  const { kills = 0, boardKills = 0, wagers = 0 } = battle.chronicle ?? {};
  const isWon = battle.phase === 'won';
  return {
    night: isWon ? battle.day : battle.day - 1,
    win: Number(isWon),
    keepHealth: isWon ? (keepOf(battle)?.health ?? 0) : 0,
    kill: kills - boardKills,
    boardKill: boardKills,
    wager: isWon ? wagers : 0,
  };
}

export function siegeScore(battle: Battle): number {
  const counts = siegeCounts(battle);
  return sumOf(keysOf(SIEGE_POINTS), (part) => counts[part] * SIEGE_POINTS[part]);
}

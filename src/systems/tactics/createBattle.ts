import { FIRST_VERSION } from '../catalog/version';
import { ticksIn } from '../core/time';
import { NO_EFFECTS } from '../effects/held';
import { takeId, type Battle } from './battle';
import { dealOffer, fixOffers } from './boons/offers';
import { plotAt } from './building/footprint';
import { addBuilding } from './building/works';
import { createChronicle } from './chronicle';
import type { Difficulty } from './content/difficulties';
import { DEPOSITS } from './content/resources';
import { grantBoon } from './effects/heldBoons';
import { battleStats } from './effects/stats';
import { dealFinds } from './finds';
import { keepOf } from './lookup';
import type { Mission } from './mission';
import { loadoutFor, type Preparation, type Venture } from './preparation';
import { addSalvage, bellsIn } from './salvage';
import { addEnemy, addHero, addWorker, addWorkersFor } from './spawn';
import { withCells } from './terrain/board';
import { dealNextWaves, scaleWave } from './waves';

const OPENING_STONE_PERCENT = 25;
/** Other things are numbered from 1. */
const BOAT_ID = -1;

export function createBattle(
  mission: Mission,
  difficulty: Difficulty,
  { loadouts, effects: brought, boonSeed, venture }: Preparation = {
    loadouts: {},
    effects: NO_EFFECTS,
  },
): Battle {
  const effects = mission.pace ? [{ id: mission.pace, stacks: 1 }, ...brought] : brought;
  const { daySeconds, extraStock } = battleStats({ difficulty, effects });
  const bells = bellsIn(mission.salvage).length;
  const battle: Battle = {
    difficulty,
    aim: mission.aim,
    boat: mission.boat ? { ...mission.boat, id: BOAT_ID, kind: 'boat', bells } : null,
    landings: mission.landings,
    buildable: mission.buildable,
    foundingWorkers: mission.workers.length,
    effects,
    board: mission.board,
    ticks: 0,
    nextId: 1,
    phase: 'day',
    defeat: null,
    day: 1,
    daylightTicks: ticksIn(daySeconds),
    round: 0,
    marching: false,
    agenda: [],
    beatTicks: 0,
    waves: mission.waves.map((wave) => scaleWave(wave, difficulty, mission.pace)),
    endlessSeed: mission.endlessSeed ?? null,
    version: mission.version ?? FIRST_VERSION,
    stock: { wood: mission.stock.wood + extraStock, stone: mission.stock.stone + extraStock },
    lost: { wood: 0, stone: 0 },
    stonePercent: OPENING_STONE_PERCENT,
    gems: 0,
    tally: {
      gathered: 0,
      built: 0,
      buildingsLost: 0,
      slainByHeroes: 0,
      slainOtherwise: 0,
      heroesFallen: 0,
      salvaged: 0,
    },
    heroes: [],
    workers: [],
    enemies: [],
    buildings: [],
    deposits: [],
    salvage: [],
    stumps: [],
    patches: [],
    shifts: [],
    ...(venture && { chronicle: createChronicle(venture.isContest === true) }),
    ...(venture?.road && { road: venture.road }),
    boons: mission.boonsFrom
      ? { seed: boonSeed ?? mission.endlessSeed ?? mission.name, from: mission.boonsFrom }
      : null,
    offer: [],
    wager: null,
  };
  for (const hero of mission.heroes)
    addHero(battle, hero.kind, hero, loadoutFor(loadouts, hero.kind));
  for (const at of mission.workers) addWorker(battle, at);
  for (const piece of mission.salvage) addSalvage(battle, piece.kind, piece);
  for (const { kind, x, y } of mission.deposits) {
    const id = takeId(battle);
    battle.deposits.push({ id, kind, x, y, amount: DEPOSITS[kind].amount });
    battle.board = withCells(battle.board, [{ x, y }], { deposit: id, passage: 'none' });
  }
  for (const { kind, facing, ...at } of mission.buildings)
    addBuilding(battle, plotAt(kind, at, facing), true);
  for (const building of battle.buildings) addWorkersFor(battle, building, []);

  mission.landings.forEach((landing, index) => {
    if (landing.nest) addEnemy(battle, 'nest', landing, index);
  });
  if (venture) bringAlong(battle, venture);
  dealNextWaves(battle);
  dealFinds(battle);
  dealOffer(battle);
  return battle;
}

function bringAlong(
  battle: Battle,
  { abilities, boons, keepDamage, pool, isContest }: Venture,
): void {
  for (const hero of battle.heroes) if (abilities[hero.kind]) hero.abilities = abilities[hero.kind];
  for (const boon of boons) grantBoon(battle, boon);
  const keep = keepOf(battle);
  if (keep) keep.health = Math.max(1, keep.health - keepDamage);
  if (battle.boons && pool) battle.boons.pool = pool;
  if (isContest) fixOffers(battle);
}

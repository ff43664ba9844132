import { BOON_IDS } from '../../../src/systems/tactics/content/effects/boons';
import { grantBoon } from '../../../src/systems/tactics/effects/heldBoons';
import { ENEMY_KINDS } from '../../../src/systems/catalog/enemies';
import { leastBy } from '../../../src/systems/core/lists';
import { nextFraction, nextInteger, pickOne } from '../../../src/systems/core/random';
import { holding } from '../../../src/systems/effects/held';
import { actionsOf } from '../../../src/systems/tactics/commands/heroCommands';
import { ARMOUR_KINDS } from '../../../src/systems/tactics/content/effects/armours';
import { FORT_UPGRADE_KINDS } from '../../../src/systems/tactics/content/effects/fortUpgrades';
import { createBattle } from '../../../src/systems/tactics/createBattle';
import { baseEnemyStats } from '../../../src/systems/tactics/effects/stats';
import { AIMS } from '../../../src/systems/tactics/mission';
import { reachableCells } from '../../../src/systems/tactics/movement/paths';
import { rangeBetween } from '../../../src/systems/tactics/terrain/range';
import { missionOn } from './boards';

const ISLAND = `
  2T 2. 2. 2. 2. 2R 1. 1T .  .  .  ~
  2. 2. 2. 2. 2p 2. 1. 1. .  %  .  .
  2. 2. 2K 2. 2k 1< <  .  .  %  .  L
  2. 2. 2. 2. 2r 2. .  .  c  .  .  .
  2T 2p 2. 2w 2p 2. .  T  .  .  .  ~
  1. 1. 1^ 1. 1. .  .  .  ~  ~  .  ~
  1R 1. 1. 1p 1T .  .  .  ~  ~  .  T
  T  .  ^  .  .  .  c  .  .  .  .  .
  .  .  .  .  .  .  .  .  3. 3. .  .
  ~  .  L  .  .  .  .  R  .  .  T  ~`;

const DRAWINGS = {
  hold: ISLAND,
  boss: ISLAND.replace('.  .  c  .', '.  A  c  .'),
  protect: ISLAND.replace('T  .  ^  .  .  .  c  .', 'T  .  ^  .  E  .  c  .'),
  bell: ISLAND.replace('2p 2. .  T  .', '2p 2. .  .  D').replace('.  ~  ~  .  ~', '.  @  ~  .  ~'),
  nests: ISLAND.replace('~  .  L', '~  .  N'),
};
const RANKS = ENEMY_KINDS.filter(
  (kind) => !baseEnemyStats(kind).boss && !baseEnemyStats(kind).rooted,
);
export const BOSSES = ENEMY_KINDS.filter((kind) => baseEnemyStats(kind).boss);

/** A small, crowded island with any aim and any enemies. With the aim `boss`, one comes each night. */
export function randomBattle(random, aim = pickOne(random, AIMS), boss = pickOne(random, BOSSES)) {
  const wave = () => [
    ...(aim === 'boss' ? [{ kind: boss, landing: 0, round: 1 }] : []),
    ...Array.from(
      { length: aim === 'bell' ? nextInteger(random, 2, 4) : nextInteger(random, 3, 9) },
      () => ({
        kind: pickOne(random, RANKS),
        landing: nextInteger(random, 0, 1),
        round: nextInteger(random, 1, 3),
      }),
    ),
  ];
  const upTo = (most) => nextInteger(random, 0, most);
  const loadout = () => ({
    armour: pickOne(random, ARMOUR_KINDS),
    firepot: upTo(1),
    frostFlask: upTo(1),
    tonic: upTo(2),
  });
  const mission = missionOn(DRAWINGS[aim], {
    aim,
    waves: [wave(), wave()],
    stock: { wood: 150, stone: 80 },
  });
  return createBattle(mission, 'normal', {
    loadouts: { knight: loadout(), ranger: loadout(), warden: loadout() },
    effects: holding(Object.fromEntries(FORT_UPGRADE_KINDS.map((upgrade) => [upgrade, upTo(3)]))),
  });
}

/** Grants any boons, whether or not they suit each other: from none to every one. */
export function withRandomBoons(battle, random) {
  const share = pickOne(random, [0, 0.1, 0.3, 0.6, 1]);
  for (const boon of BOON_IDS) if (nextFraction(random) < share) grantBoon(battle, boon);
  return battle;
}

/** Any command at all, leaning toward those that might be taken. */
export function randomCommand(battle, random) {
  const pick = (list) => pickOne(random, list);
  const anyCell = () => ({ x: nextInteger(random, -1, 12), y: nextInteger(random, -1, 10) });
  const near = (things) => {
    if (things.length === 0) return anyCell();
    const { x, y } = pick(things);
    return { x: x + nextInteger(random, -1, 1), y: y + nextInteger(random, -1, 1) };
  };
  const idOf = (things) => (things.length > 0 ? pick(things).id : 0);
  const hero = pick(battle.heroes);
  const heroic = [
    () => ({ type: 'stance', hero: hero.id, drawn: nextFraction(random) < 0.7 }),
    () => ({ type: 'lift', hero: hero.id, salvage: idOf(battle.salvage) }),
    () => ({ type: 'drop', hero: hero.id }),
  ];
  if (battle.phase === 'night') {
    const aim = () => {
      const { x, y } = pick([hero, ...battle.enemies, ...battle.enemies, ...battle.buildings]);
      return { type: 'act', hero: hero.id, action: pick(actionsOf(battle, hero)), at: { x, y } };
    };
    const strike = () => {
      const { x, y } = leastBy(battle.enemies, (enemy) => rangeBetween(enemy, hero)) ?? hero;
      return { type: 'act', hero: hero.id, action: pick(actionsOf(battle, hero)), at: { x, y } };
    };
    const reach = reachableCells(battle, hero);
    const isBesideEnemy = (cell) => battle.enemies.some((enemy) => rangeBetween(cell, enemy) === 1);
    const go = () => ({
      type: 'move',
      unit: hero.id,
      waypoints: [pick([anyCell(), ...reach.slice(-3), ...reach.filter(isBesideEnemy)])],
    });
    const bell = battle.salvage.find(({ kind }) => kind === 'bell');
    if (battle.boat && nextFraction(random) < 0.75) {
      if (hero.drawn) return { type: 'stance', hero: hero.id, drawn: false };
      const goal = bell ?? battle.boat;
      if (bell && rangeBetween(bell, hero) <= 1)
        return { type: 'lift', hero: hero.id, salvage: bell.id };
      const nearest = leastBy(reach, (cell) => rangeBetween(cell, goal));
      return { type: 'move', unit: hero.id, waypoints: [nearest ?? goal] };
    }
    return nextFraction(random) < 0.03
      ? { type: 'endTurn' }
      : pick([...heroic, ...heroic, go, go, go, strike, strike, ...Array(8).fill(aim)])();
  }
  const friends = [...battle.heroes, ...battle.workers];
  return pick([
    ...heroic,
    () => ({
      type: 'build',
      kind: pick(battle.buildable),
      at: anyCell(),
      facing: nextInteger(random, 0, 3),
    }),
    () => ({
      type: 'build',
      kind: pick(battle.buildable),
      at: near(friends),
      facing: nextInteger(random, 0, 3),
    }),
    () => ({
      type: 'buildLine',
      kind: 'wall',
      from: near(battle.workers),
      to: near(battle.workers),
    }),
    () => ({ type: pick(['sell', 'cancel', 'upgrade']), building: idOf(battle.buildings) }),
    () => ({
      type: 'move',
      unit: idOf(friends),
      waypoints: [anyCell()],
      queue: nextFraction(random) < 0.3,
    }),
    () => ({
      type: 'work',
      unit: idOf(friends),
      target: idOf([...battle.deposits, ...battle.buildings, ...battle.salvage]),
    }),
    () => ({ type: 'split', stonePercent: nextInteger(random, 0, 4) * 25 }),
  ])();
}

// What abilities do besides a blow: to the hero's own place, to a friend, or to the ground.

import { leastBy } from '../../core/lists';
import { samePoint, type Point } from '../../core/point';
import type { Battle } from '../battle';
import { homeRegions } from '../building/access';
import type { Building } from '../building/building';
import type { Manoeuvre } from '../content/actions';
import { isTrap, type BuildingKind } from '../content/buildings';
import type { Combat } from '../effects/combat';
import { enemyStats } from '../effects/stats';
import { hasStatus } from '../effects/status';
import { canShift, SHIFT_LEVELS, shiftGround } from '../ground/shifts';
import { buildingAt, cellOf, enemyAt, fighterAt, heroAt, isBareCell, isEmptyCell } from '../lookup';
import { displace } from '../movement/body';
import { leastCost } from '../movement/stepCost';
import { cellAt } from '../terrain/board';
import { regionAt } from '../terrain/regions';
import type { Hero } from '../units';
import { isEnemy } from '../victim';
import { buildAtOnce } from './buildAtOnce';
import { applyStatus } from './harm';
import { applyTumble } from './shove';
import { burstCells } from './strikeShapes';

interface ManoeuvreRules {
  /** Whether it would do anything to a cell that is in range. */
  readonly suits: (battle: Battle, from: Point, at: Point) => boolean;
  /** It works on the ground itself, so stairs, water and buildings are what stop it. */
  readonly isOnGround?: true;
  /** It comes before any blow. */
  run(combat: Combat, hero: Hero, at: Point): void;
}

/** Whether the horde could get to a cell, even by breaking walls. No hero may leap out of its reach. */
function isWithinReach(battle: Battle, at: Point): boolean {
  const region = regionAt(battle.board, at);
  return (
    homeRegions(battle).has(region) ||
    battle.landings.some((landing) => !landing.nest && regionAt(battle.board, landing) === region)
  );
}

function canLeapTo(battle: Battle, at: Point): boolean {
  return isEmptyCell(battle, at) && isWithinReach(battle, at);
}

function leap({ events }: Combat, hero: Hero, to: Point): void {
  if (samePoint(hero, to)) return;
  events.push({ type: 'leapt', hero: hero.id, from: cellOf(hero), to: cellOf(to) });
  displace(hero, to);
}

/** The nearest place from which to strike a cell. */
function lungeEnd(battle: Battle, from: Point, at: Point): Point | undefined {
  const beside = burstCells(battle, at).filter(
    (cell) => samePoint(cell, from) || canLeapTo(battle, cell),
  );
  return leastBy(beside, (cell) => leastCost(cell, from));
}

function friendAt(battle: Battle, at: Point): Hero | Building | undefined {
  const building = buildingAt(battle, at);
  return heroAt(battle, at) ?? (building && !isTrap(building.kind) ? building : undefined);
}

const builds = (kind: BuildingKind): ManoeuvreRules => ({
  isOnGround: true,
  suits: (battle, from, at) => isBareCell(battle, at) && !samePoint(from, at),
  run: (combat, _, at) => buildAtOnce(combat, kind, at, 'makeshift'),
});

export const MANOEUVRES: Readonly<Record<Manoeuvre, ManoeuvreRules>> = {
  lunge: {
    suits: (battle, from, at) =>
      enemyAt(battle, at) !== undefined && lungeEnd(battle, from, at) !== undefined,
    run: (combat, hero, at) => leap(combat, hero, lungeEnd(combat.battle, hero, at) ?? hero),
  },
  haul: { suits: (battle, from, at) => !samePoint(from, at) && canLeapTo(battle, at), run: leap },
  swap: {
    suits(battle, from, at) {
      const other = fighterAt(battle, at);
      if (!other || samePoint(from, at) || !isWithinReach(battle, at)) return false;
      if (!isEnemy(other)) return true;
      const { boss, rooted } = enemyStats(battle, other);
      return !boss && !rooted && cellAt(battle.board, from).passage === 'all';
    },
    run(combat, hero, at) {
      const other = fighterAt(combat.battle, at);
      const from = cellOf(hero);
      leap(combat, hero, at);
      if (other && isEnemy(other)) applyTumble(combat, other, { to: from }, hero);
      else if (other) leap(combat, other, from);
    },
  },
  ward: {
    suits(battle, from, at) {
      const friend = friendAt(battle, at);
      return friend ? !hasStatus(friend, 'aegis') : samePoint(from, at);
    },
    run: (combat, hero, at) =>
      applyStatus(combat, friendAt(combat.battle, at) ?? hero, 'aegis', hero),
  },
  raise: {
    isOnGround: true,
    suits: (battle, _, at) => canShift(battle, at),
    run: ({ battle, events }, _, at) => shiftGround(battle, at, SHIFT_LEVELS, events),
  },
  sink: {
    isOnGround: true,
    suits: (battle, _, at) => canShift(battle, at) && cellAt(battle.board, at).level > 0,
    run: ({ battle, events }, _, at) => shiftGround(battle, at, -SHIFT_LEVELS, events),
  },
  barricade: builds('wall'),
  snare: builds('spikes'),
  /** What it pours is the action's own `leaves`. */
  pour: { suits: ({ board }, _, at) => cellAt(board, at).passage === 'all', run: () => undefined },
};

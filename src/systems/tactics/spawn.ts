import type { EnemyKind } from '../catalog/enemies';
import type { HeroKind } from '../catalog/heroes';
import { removeItem, sumOf } from '../core/lists';
import type { Point } from '../core/point';
import { holding } from '../effects/held';
import { takeId, type Battle } from './battle';
import type { Building } from './building/building';
import { idleJob } from './behaviours/idle';
import { homeRegions } from './building/access';
import { doorsteps } from './building/footprint';
import type { Elite } from './effects/badge';
import { buildingStats, enemyStats, heroStats } from './effects/stats';
import { effectsOfElite } from './elites';
import type { Events } from './events';
import type { Loadout } from './loadout';
import { cellOf } from './lookup';
import { nearestCell } from './movement/paths';
import { cellAt } from './terrain/board';
import { regionAt } from './terrain/regions';
import type { Enemy, Hero, Unit, Worker } from './units';

/** Toward the viewer, before the view is turned. */
const OPENING_FACING = 45;

function newBody(
  battle: Battle,
  { x, y }: Point,
): Pick<Unit, 'id' | 'x' | 'y' | 'facing' | 'step' | 'path' | 'pose'> {
  return { id: takeId(battle), x, y, facing: OPENING_FACING, step: null, path: [], pose: null };
}

export function addHero(battle: Battle, kind: HeroKind, at: Point, loadout: Loadout): Hero {
  const { armour, ...throwables } = loadout;
  const effects = holding({ [armour]: 1 });
  const hero: Hero = {
    ...newBody(battle, at),
    role: 'hero',
    kind,
    job: idleJob(null),
    activity: 'waiting',
    waypoints: [],
    health: heroStats(battle, { kind, effects }).health,
    effects,
    throwables,
    drawn: false,
    carrying: [],
    spent: { stance: false, move: false, action: false },
    readyIn: {},
  };
  battle.heroes.push(hero);
  return hero;
}

export function addWorker(battle: Battle, at: Point): Worker {
  const worker: Worker = {
    ...newBody(battle, at),
    role: 'worker',
    kind: 'worker',
    job: idleJob(null),
    activity: 'waiting',
    waypoints: [],
    pack: { resource: 'wood', amount: 0 },
  };
  battle.workers.push(worker);
  return worker;
}

export function addEnemy(
  battle: Battle,
  kind: EnemyKind,
  at: Point,
  landing = 0,
  elite?: Elite,
): Enemy {
  const effects = effectsOfElite(elite);
  const { health } = enemyStats(battle, { kind, effects });
  const enemy: Enemy = {
    ...newBody(battle, at),
    role: 'enemy',
    kind,
    landing,
    health,
    mark: null,
    effects,
    stalled: false,
  };
  battle.enemies.push(enemy);
  return enemy;
}

/** Brings in the workers of a house that has just been finished. */
export function addWorkersFor(battle: Battle, house: Building, events: Events): void {
  const { board } = battle;
  const home = homeRegions(battle);
  const doors = doorsteps(board, house).filter((cell) => home.has(regionAt(board, cell)));
  for (let count = buildingStats(battle, house).workers; count > 0; count--) {
    const at =
      doors.pop() ?? nearestCell(battle, house, (cell) => cellAt(board, cell).passage !== 'none');
    if (at) events.push({ type: 'workerJoined', at: cellOf(addWorker(battle, at)) });
  }
}

/** Sends away, newest first, the workers whose house has been sold or destroyed. */
export function dismissHomeless(battle: Battle, events: Events): void {
  const beds = sumOf(battle.buildings, (building) =>
    building.built ? buildingStats(battle, building).workers : 0,
  );
  for (const worker of battle.workers.slice(battle.foundingWorkers + beds)) {
    removeItem(battle.workers, worker);
    battle.lost[worker.pack.resource] += worker.pack.amount;
    if (worker.activity !== 'sheltered') events.push({ type: 'workerLeft', at: cellOf(worker) });
  }
}

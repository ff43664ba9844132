import type { EnemyKind } from '../../catalog/enemies';
import { offsetBy, STEPS } from '../../core/compass';
import { distanceField, type Grid } from '../../core/gridSearch';
import { itemAt, leastBy } from '../../core/lists';
import type { Point } from '../../core/point';
import type { Holder } from '../../effects/held';
import type { Battle } from '../battle';
import type { Building } from '../building/building';
import { footprintOf } from '../building/footprint';
import { structureOf } from '../content/buildings';
import { enemyStats } from '../effects/stats';
import type { EnemyStats } from '../effects/statTypes';
import { buildingAt, vitalBuildings } from '../lookup';
import { STRAIGHT_COST, walkingGrid } from '../movement/stepCost';
import { contains, indexOf, oncePerBoard } from '../terrain/board';

export const CLAMBER_COST = 2;

/** Whether an enemy has to break a building to get through its cell. */
function bars(building: Building, enemy: EnemyStats): boolean {
  const { passage, rampart } = structureOf(building.kind);
  return passage !== 'all' && !(enemy.climbs && rampart);
}

/** A building in the way costs the distance that could be walked in the time taken to break it. */
function tollOf(building: Building, enemy: EnemyStats): number {
  if (!bars(building, enemy)) return structureOf(building.kind).rampart ? CLAMBER_COST : 0;
  if (structureOf(building.kind).vital) return STRAIGHT_COST;
  const rounds = Math.ceil(building.health / (enemy.damage + enemy.siege));
  return rounds * enemy.speed * STRAIGHT_COST;
}

interface Field {
  readonly grid: Grid;
  readonly costs: Float64Array;
}

const MOST_FIELDS_KEPT = 16;

/** Keyed by climbing and the buildings' tolls, so that one field serves many ticks and every preview. */
const fieldsOn = oncePerBoard(() => new Map<string, Field>());

function fieldFor(battle: Battle, enemy: EnemyStats): Field {
  const { board, buildings } = battle;
  const tolls = new Map(buildings.map((building) => [building.id, tollOf(building, enemy)]));
  const known = fieldsOn(board);
  const key = `${String(enemy.climbs)} ${[...tolls.values()].join()}`;
  const kept = known.get(key);
  if (kept) return kept;

  const grid = walkingGrid(board, {
    climbs: enemy.climbs,
    toll(cell) {
      if (cell.building !== null) return tolls.get(cell.building) ?? 0;
      return cell.passage === 'none' ? Infinity : 0;
    },
  });
  const goals = vitalBuildings(battle)
    .flatMap(footprintOf)
    .map((cell) => indexOf(board, cell));
  const field = { grid, costs: distanceField(grid, goals) };
  if (known.size >= MOST_FIELDS_KEPT) known.clear();
  known.set(key, field);
  return field;
}

/** The ways to the keep, or to a beacon that is nearer: one distance field for each kind of enemy. */
export class FlowFields {
  private readonly grid: Grid;
  private readonly field: Float64Array;

  constructor(
    private readonly battle: Battle,
    private readonly enemy: EnemyStats,
  ) {
    const { grid, costs } = fieldFor(battle, enemy);
    this.grid = grid;
    this.field = costs;
  }

  /** In half-cells, or Infinity where there is no way at all. */
  costFrom(at: Point): number {
    return itemAt(this.field, indexOf(this.battle.board, at));
  }

  /** The cells from here to the keep's wall, or the first `most` of them. */
  routeFrom(start: Point, most = Infinity): Point[] {
    const cells: Point[] = [];
    for (let at = this.nextFrom(start); at && cells.length < most; at = this.nextFrom(at)) {
      cells.push(at);
    }
    return cells;
  }

  /** The first building on a route that has to be broken. At the last, that is the keep. */
  obstacleOn(route: readonly Point[]): Building | undefined {
    for (const cell of route) {
      const building = buildingAt(this.battle, cell);
      if (building && bars(building, this.enemy)) return building;
    }
    return undefined;
  }

  private nextFrom(at: Point): Point | undefined {
    const { board } = this.battle;
    if (this.costFrom(at) === 0) return undefined;
    const step = leastBy(STEPS, (step) => {
      const next = offsetBy(at, step);
      if (!contains(board, next)) return Infinity;
      const cost = this.grid.stepCost(
        indexOf(board, at),
        indexOf(board, next),
        STEPS.indexOf(step),
      );
      // Of equal ways it keeps to the road, as anyone would guess.
      const offRoad = itemAt(board.cells, indexOf(board, next)).ground === 'road' ? 0 : 0.25;
      return cost + this.costFrom(next) + offRoad;
    });
    return step && offsetBy(at, step);
  }
}

/** Works out each sort of enemy's approach once, on first use. It holds while nothing is built or harmed. */
export function flowFieldsOf(
  battle: Battle,
): (enemy: Partial<Holder> & { kind: EnemyKind }) => FlowFields {
  const known = new Map<string, FlowFields>();
  return (enemy) => {
    const stats = enemyStats(battle, enemy);
    // Only these decide a route, so a pinned shambler shares the others' field.
    const key = `${stats.speed} ${stats.damage + stats.siege} ${String(stats.climbs)}`;
    let approach = known.get(key);
    if (!approach) known.set(key, (approach = new FlowFields(battle, stats)));
    return approach;
  };
}

import { costsWithin } from '../../src/systems/core/gridSearch';
import type { Point } from '../../src/systems/core/point';
import { ticksIn } from '../../src/systems/core/time';
import type { Battle } from '../../src/systems/tactics/battle';
import { doorsteps, isDamaged, workCells } from '../../src/systems/tactics/building/footprint';
import { structureOf } from '../../src/systems/tactics/content/buildings';
import { DEPOSITS } from '../../src/systems/tactics/content/resources';
import { byId } from '../../src/systems/tactics/lookup';
import { friendlyGrid } from '../../src/systems/tactics/movement/paths';
import { leastCost } from '../../src/systems/tactics/movement/stepCost';
import { indexOf } from '../../src/systems/tactics/terrain/board';
import type { Worker } from '../../src/systems/tactics/units';

const PATIENCE_TICKS = ticksIn(10);
const LOOK_TICKS = ticksIn(2);

/** Whether there is unreserved work that it could walk to, found without asking any behaviour. */
function hasReachableJob(battle: Battle, worker: Worker): boolean {
  const { board, buildings, deposits, workers } = battle;
  const reached = costsWithin(friendlyGrid(battle), indexOf(board, worker), Number.MAX_VALUE);
  const canReach = (cells: Point[]): boolean =>
    cells.some((cell) => reached.has(indexOf(board, cell)));
  const claims = (id: number): number =>
    workers.filter((other) => other !== worker && other.job.claim === id).length;
  const near = buildings.filter((building) => canReach(doorsteps(board, building)));
  const hasStore = near.some(({ kind, built }) => built && structureOf(kind).store);
  return (
    near.some(
      (building) => (building.works ?? isDamaged(battle, building)) && claims(building.id) === 0,
    ) ||
    (hasStore &&
      deposits.some(
        (deposit) =>
          claims(deposit.id) < DEPOSITS[deposit.kind].room && canReach(workCells(board, deposit)),
      ))
  );
}

/** Finds workers that go ten seconds without progress while there is a job that they could do. */
export class StuckWatch {
  readonly stuck = new Set<number>();
  private readonly last = new Map<number, { since: number; signs: Set<string> }>();

  look(battle: Battle): void {
    if (battle.phase !== 'day') this.last.clear();
    else for (const worker of battle.workers) this.lookAt(battle, worker);
  }

  /** Progress is a change in its pack, orders or building, or a cell that it has not been on since then. */
  private lookAt(battle: Battle, worker: Worker): void {
    const building = byId(battle.buildings, worker.job.claim);
    const isAtWork = building !== undefined && !worker.step && leastCost(worker, building) < 12;
    const work = `${worker.pack.amount} ${worker.waypoints.length} ${isAtWork ? `${building.works?.points ?? 0} ${building.health}` : ''}`;
    const cell = `${worker.x},${worker.y}`;
    const last = this.last.get(worker.id);
    if (!last?.signs.has(work)) {
      this.last.set(worker.id, { since: battle.ticks, signs: new Set([work, cell]) });
    } else if (!last.signs.has(cell)) {
      last.signs.add(cell);
      last.since = battle.ticks;
    } else if ((battle.ticks - last.since) % LOOK_TICKS === 0) {
      // The clock runs only while there is a job to be had.
      if (!hasReachableJob(battle, worker)) last.since = battle.ticks;
      else if (battle.ticks - last.since >= PATIENCE_TICKS) this.stuck.add(worker.id);
    }
  }
}

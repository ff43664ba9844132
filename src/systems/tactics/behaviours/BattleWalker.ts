import { headingTo, shortTurn } from '../../core/compass';
import { samePoint, type Point } from '../../core/point';
import type { Battle } from '../battle';
import { doorsteps, nearestPart, workCells } from '../building/footprint';
import { byId, depositById, friendsOf } from '../lookup';
import { beginStep, turnToward } from '../movement/body';
import { speedOf } from '../movement/load';
import { friendlyGrid, routeToAny } from '../movement/paths';
import { indexOf } from '../terrain/board';
import { rangeBetween } from '../terrain/range';
import type { Friend } from '../units';
import type { Legs, WalkGoal } from './listener';

/** Ticks for each half-cell of cost. By day a hero's is this over its speed. */
const PACE = { hero: 72, heroAtNight: 5, worker: 12, workerFleeing: 6 };

/** The walking half of a unit's listener. */
export class BattleWalker implements Legs {
  constructor(
    protected readonly battle: Battle,
    protected readonly unit: Friend,
  ) {}

  planPath(goal: WalkGoal): boolean {
    const { battle, unit } = this;
    const cells = 'cell' in goal ? [goal.cell] : this.cellsBeside(goal.beside);
    // Workers spread round a job, and share a cell only when there is no other.
    let free = cells;
    for (const other of friendsOf(battle)) {
      if (other === unit || other.activity === 'sheltered') continue;
      const end = other.path.at(-1) ?? other;
      if (free.some((cell) => samePoint(cell, end)))
        free = free.filter((cell) => !samePoint(cell, end));
    }
    const route = routeToAny(battle, unit, free) ?? routeToAny(battle, unit, cells);
    unit.path = route?.cells ?? [];
    return route !== undefined;
  }

  ahead(): { turn: number; open: boolean } | undefined {
    const { battle, unit } = this;
    const [next] = unit.path;
    if (!next) return undefined;
    const heading = headingTo(unit, next);
    const open =
      rangeBetween(unit, next) === 1 &&
      friendlyGrid(battle).stepCost(
        indexOf(battle.board, unit),
        indexOf(battle.board, next),
        heading / 45,
      ) < Infinity;
    return { turn: shortTurn(unit.facing, heading), open };
  }

  ticksToWalk(cost: number): number {
    return cost * this.pace();
  }

  isStepping(): boolean {
    return this.unit.step !== null;
  }

  turnAhead(): void {
    const [next] = this.unit.path;
    if (next) turnToward(this.unit, headingTo(this.unit, next));
  }

  stepAhead(): void {
    const next = this.unit.path.shift();
    if (next) beginStep(this.battle.board, this.unit, next, this.pace());
  }

  isBeside(id: number): boolean {
    const place = this.placeOf(id);
    return place !== undefined && rangeBetween(place, this.unit) === 1;
  }

  nextWaypoint(): Point | undefined {
    return this.unit.waypoints[0];
  }

  passWaypoint(): void {
    this.unit.waypoints.shift();
  }

  /** The part of a building, deposit or piece of salvage that is nearest to the unit. */
  protected placeOf(id: number): Point | undefined {
    const { buildings, salvage } = this.battle;
    // Gatherers ask most, and on every tick.
    const deposit = depositById(this.battle, id);
    if (deposit) return deposit;
    const building = byId(buildings, id);
    return building ? nearestPart(building, this.unit) : byId(salvage, id);
  }

  protected cellsBeside(id: number): Point[] {
    const { board, buildings } = this.battle;
    const building = byId(buildings, id);
    if (building) return doorsteps(board, building);
    const place = this.placeOf(id);
    return place ? workCells(board, place) : [];
  }

  private pace(): number {
    const { battle, unit } = this;
    if (unit.role === 'worker')
      return unit.activity === 'toShelter' ? PACE.workerFleeing : PACE.worker;
    return battle.phase === 'day' ? PACE.hero / speedOf(battle, unit) : PACE.heroAtNight;
  }
}

import { headingTo } from '../../core/compass';
import { removeItem } from '../../core/lists';
import { samePoint, type Point } from '../../core/point';
import { ticksIn } from '../../core/time';
import type { Battle } from '../battle';
import { isMendable } from '../building/footprint';
import { finishWorks } from '../building/works';
import { DEPOSITS, type Resource } from '../content/resources';
import { createCombat } from '../effects/createCombat';
import { battleStats } from '../effects/stats';
import type { Events } from '../events';
import { dig } from '../finds';
import { byId, cellOf, depositById, keepOf } from '../lookup';
import { swingPhase, turnToward } from '../movement/body';
import { routeToAny } from '../movement/paths';
import { leaveStump } from '../regrowth';
import { canBear, liftSalvage } from '../salvage';
import { addWorkersFor } from '../spawn';
import { indexOf, oncePerBoard, withCells } from '../terrain/board';
import { NO_REGION, regionAt } from '../terrain/regions';
import type { Activity, Friend, Worker } from '../units';
import { BattleWalker } from './BattleWalker';
import type { BuildingSighting, DepositSighting, Listener } from './listener';
import { nearestDeposit, sharesRegion } from './nearestDeposit';
import { SightedBuilding } from './SightedBuilding';

/** Workers down tools this long before dusk. */
const DUSK_WARNING_TICKS = ticksIn(3);

interface Nearest {
  readonly id: number;
  readonly cost: number;
}

/** A worker with nothing to do asks the same again and again, and the answer holds for as long as the board. */
const answersOn = oncePerBoard(() => new Map<string, Nearest | undefined>());
const MOST_ANSWERS = 1000;

/** One unit's way into a real battle. */
export class BattleListener extends BattleWalker implements Listener {
  constructor(
    battle: Battle,
    unit: Friend,
    private readonly events: Events,
  ) {
    super(battle, unit);
  }

  show(activity: Activity): void {
    this.unit.activity = activity;
  }

  nearestDeposit(suits: (deposit: DepositSighting) => boolean): Nearest | undefined {
    const claims = new Map<number | null, number>();
    for (const { job } of this.otherWorkers)
      claims.set(job.claim, (claims.get(job.claim) ?? 0) + 1);
    return nearestDeposit(this.battle, this.unit, ({ id, kind }) =>
      suits({ id, kind, claims: claims.get(id) ?? 0 }),
    );
  }

  canReachDeposit(): boolean {
    const { battle, unit } = this;
    // Regions know nothing of an enemy in the way.
    if (battle.enemies.length > 0) return nearestDeposit(battle, unit, () => true) !== undefined;
    return battle.deposits.some((deposit) => sharesRegion(battle.board, unit, deposit));
  }

  buildings(): BuildingSighting[] {
    return this.battle.buildings.map(
      (building) => new SightedBuilding(this.battle, building, this),
    );
  }

  deposit(id: number): DepositSighting | undefined {
    const deposit = depositById(this.battle, id);
    return deposit && { id, kind: deposit.kind, claims: this.claimantsOf(id).length };
  }

  building(id: number): BuildingSighting | undefined {
    const building = byId(this.battle.buildings, id);
    return building && new SightedBuilding(this.battle, building, this);
  }

  isDeposit(id: number | null): boolean {
    return depositById(this.battle, id) !== undefined;
  }

  isSalvage(id: number): boolean {
    return byId(this.battle.salvage, id) !== undefined;
  }

  keep(): number | undefined {
    return keepOf(this.battle)?.id;
  }

  nearest(things: readonly { id: number }[]): Nearest | undefined {
    if (things.length === 0) return undefined;
    const { battle, unit } = this;
    const ids = things.map(({ id }) => id);
    // Salvage is no part of the board.
    if (battle.salvage.some(({ id }) => ids.includes(id))) return this.searchFor(ids);
    const answers = answersOn(battle.board);
    const barred = battle.enemies.map((enemy) => indexOf(battle.board, enemy));
    const question = `${unit.x} ${unit.y} ${barred.join()} ${ids.join()}`;
    if (answers.size >= MOST_ANSWERS) answers.clear();
    if (!answers.has(question)) answers.set(question, this.searchFor(ids));
    return answers.get(question);
  }

  canReach(things: readonly { id: number }[]): boolean {
    const { board, enemies } = this.battle;
    // Regions know nothing of an enemy in the way.
    if (enemies.length > 0) return this.nearest(things) !== undefined;
    const region = regionAt(board, this.unit);
    const isInRegion = (cell: Point): boolean => regionAt(board, cell) === region;
    return region !== NO_REGION && things.some(({ id }) => this.cellsBeside(id).some(isInRegion));
  }

  nearestStore(): number | undefined {
    return this.nearest(this.buildings().filter(({ store }) => store))?.id;
  }

  wantedResource(): Resource {
    const { battle } = this;
    const others = this.otherWorkers
      .map(({ job }) => depositById(battle, job.claim)?.kind)
      .filter((kind) => kind !== undefined);
    const atStone = others.filter((kind) => DEPOSITS[kind].resource === 'stone').length;
    return atStone < Math.round(((others.length + 1) * battle.stonePercent) / 100)
      ? 'stone'
      : 'wood';
  }

  isOutGathering(): boolean {
    return this.isDeposit(this.unit.job.claim);
  }

  isDuskNear(): boolean {
    return this.battle.phase !== 'day' || this.battle.daylightTicks <= DUSK_WARNING_TICKS;
  }

  pack(): Worker['pack'] & { full: boolean } {
    const { resource, amount } = this.worker.pack;
    return { resource, amount, full: amount >= battleStats(this.battle).packSize };
  }

  swingAt(target: number): void {
    const at = this.placeOf(target);
    if (!at) return;
    turnToward(this.unit, headingTo(this.unit, at));
    if (swingPhase(this.battle.ticks, this.unit) === 0.5) {
      this.events.push({ type: 'worked', worker: this.unit.id, target, at: cellOf(at) });
    }
  }

  takeFrom(id: number): void {
    const { battle, worker } = this;
    const deposit = depositById(battle, id);
    if (!deposit) return;
    worker.pack = { resource: DEPOSITS[deposit.kind].resource, amount: worker.pack.amount + 1 };
    if (--deposit.amount > 0) return;
    removeItem(battle.deposits, deposit);
    battle.board = withCells(battle.board, [deposit], { deposit: null, passage: 'all' });
    leaveStump(battle, deposit);
    this.events.push({ type: 'depleted', deposit });
  }

  handOver(): void {
    const { battle, worker } = this;
    const { resource, amount } = worker.pack;
    if (amount === 0) return;
    battle.stock[resource] += amount;
    battle.tally.gathered += amount;
    worker.pack.amount = 0;
    const goods = { wood: 0, stone: 0, [resource]: amount };
    this.events.push({ type: 'stocked', at: cellOf(worker), goods, gems: 0 });
  }

  addBuildPoint(id: number): void {
    const building = byId(this.battle.buildings, id);
    const works = building?.works;
    if (!works || ++works.points < works.total) return;
    const isNew = !building.built;
    finishWorks(this.battle, building, works, this.events);
    if (isNew) addWorkersFor(this.battle, building, this.events);
  }

  repair(id: number): void {
    const building = byId(this.battle.buildings, id);
    if (building && isMendable(this.battle, building)) building.health++;
  }

  isBuried(id: number): boolean {
    return byId(this.battle.salvage, id)?.buried !== undefined;
  }

  dig(id: number): void {
    const { battle, unit } = this;
    const find = byId(battle.salvage, id);
    if (unit.role === 'hero' && find) dig(battle, unit, find, this.events);
  }

  lift(id: number): void {
    const { battle, unit } = this;
    const salvage = byId(battle.salvage, id);
    if (unit.role === 'hero' && salvage && !unit.drawn && canBear(battle, unit, salvage)) {
      liftSalvage(createCombat(battle, this.events), unit, salvage);
    }
  }

  isCarrying(): boolean {
    return this.unit.role === 'hero' && this.unit.carrying.length > 0;
  }

  goIndoors(): void {
    this.show('sheltered');
    this.events.push({ type: 'sheltered', at: cellOf(this.unit) });
  }

  claimantsOf(id: number): Worker[] {
    return this.battle.workers.filter((other) => other !== this.unit && other.job.claim === id);
  }

  private get worker(): Worker {
    if (this.unit.role !== 'worker') throw new Error('Only a worker has a pack.');
    return this.unit;
  }

  private get otherWorkers(): Worker[] {
    return this.battle.workers.filter((other) => other !== this.unit);
  }

  private searchFor(ids: readonly number[]): Nearest | undefined {
    const { battle, unit } = this;
    const goals: Point[] = [];
    const owners: number[] = [];
    for (const id of ids) {
      for (const cell of this.cellsBeside(id)) owners[goals.push(cell) - 1] = id;
    }
    const route = routeToAny(battle, unit, goals);
    if (!route) return undefined;
    const end = route.cells.at(-1) ?? unit;
    const id = owners[goals.findIndex((cell) => samePoint(cell, end))];
    return id === undefined ? undefined : { id, cost: route.cost };
  }
}

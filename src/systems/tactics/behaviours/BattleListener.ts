import { headingTo } from '../../core/compass';
import { removeItem } from '../../core/lists';
import { ticksIn } from '../../core/time';
import type { Battle, Building, Deposit } from '../battle';
import { isDamaged, sizeOf } from '../building/footprint';
import { finishWorks } from '../building/works';
import { BUILDINGS } from '../content/buildings';
import { DEPOSITS, type Resource } from '../content/resources';
import type { Events } from '../events';
import { byId, cellOf, keepOf } from '../lookup';
import { swingPhase, turnToward } from '../movement/body';
import { routeToAny } from '../movement/routes';
import { canBear, liftSalvage } from '../salvage';
import { indexOf, withCells } from '../terrain/board';
import type { Activity, Friend, Worker } from '../units';
import { BattleLegs } from './BattleLegs';
import { addWorkersFor } from '../muster';
import type { BuildingSighting, DepositSighting, Listener } from './listener';

const PACK_SIZE = 3;
/** Workers down tools this long before dusk. */
const DUSK_WARNING_TICKS = ticksIn(3);

/** One unit's way into a real battle. */
export class BattleListener extends BattleLegs implements Listener {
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

  deposits(): DepositSighting[] {
    return this.battle.deposits.map((deposit) => this.sightDeposit(deposit));
  }

  buildings(): BuildingSighting[] {
    return this.battle.buildings.map((building) => this.sightBuilding(building));
  }

  deposit(id: number): DepositSighting | undefined {
    const deposit = byId(this.battle.deposits, id);
    return deposit && this.sightDeposit(deposit);
  }

  building(id: number): BuildingSighting | undefined {
    const building = byId(this.battle.buildings, id);
    return building && this.sightBuilding(building);
  }

  isSalvage(id: number): boolean {
    return byId(this.battle.salvage, id) !== undefined;
  }

  keep(): number | undefined {
    return keepOf(this.battle)?.id;
  }

  nearest(things: readonly { id: number }[]): { id: number; cost: number } | undefined {
    const { battle, unit } = this;
    const places = things.flatMap(({ id }) => this.cellsBeside(id).map((cell) => ({ id, cell })));
    const route = routeToAny(
      battle,
      unit,
      places.map(({ cell }) => cell),
    );
    if (!route) return undefined;
    const end = indexOf(battle.board, route.cells.at(-1) ?? unit);
    const place = places.find(({ cell }) => indexOf(battle.board, cell) === end);
    return place && { id: place.id, cost: route.cost };
  }

  nearestStore(): number | undefined {
    return this.nearest(this.buildings().filter(({ store }) => store))?.id;
  }

  wantedResource(): Resource {
    const { workers, deposits, stonePercent } = this.battle;
    const others = workers.flatMap((other) =>
      other === this.unit ? [] : (byId(deposits, other.job.claim) ?? []),
    );
    const atStone = others.filter(({ kind }) => DEPOSITS[kind].resource === 'stone').length;
    return atStone < Math.round(((others.length + 1) * stonePercent) / 100) ? 'stone' : 'wood';
  }

  isDuskNear(): boolean {
    return this.battle.phase !== 'day' || this.battle.daylightTicks <= DUSK_WARNING_TICKS;
  }

  pack(): Worker['pack'] & { full: boolean } {
    const { resource, amount } = this.worker.pack;
    return { resource, amount, full: amount >= PACK_SIZE };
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
    const deposit = byId(battle.deposits, id);
    if (!deposit) return;
    worker.pack = { resource: DEPOSITS[deposit.kind].resource, amount: worker.pack.amount + 1 };
    if (--deposit.amount > 0) return;
    removeItem(battle.deposits, deposit);
    battle.board = withCells(battle.board, [deposit], { deposit: null, passage: 'all' });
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
    if (building && isDamaged(building)) building.health++;
  }

  lift(id: number): void {
    const { battle, unit } = this;
    const salvage = byId(battle.salvage, id);
    if (unit.role === 'hero' && salvage && !unit.drawn && canBear(unit, salvage)) {
      liftSalvage(battle, unit, salvage, this.events);
    }
  }

  isCarrying(): boolean {
    return this.unit.role === 'hero' && this.unit.carrying.length > 0;
  }

  goIndoors(): void {
    this.show('sheltered');
    this.events.push({ type: 'sheltered', at: cellOf(this.unit) });
  }

  private get worker(): Worker {
    if (this.unit.role !== 'worker') throw new Error('Only a worker has a pack.');
    return this.unit;
  }

  private claimsOn(id: number): number {
    let claims = 0;
    for (const other of this.battle.workers)
      if (other !== this.unit && other.job.claim === id) claims++;
    return claims;
  }

  private sightDeposit({ id, kind }: Deposit): DepositSighting {
    return { id, kind, claims: this.claimsOn(id) };
  }

  private sightBuilding(building: Building): BuildingSighting {
    const { store = false, shelter = false } = BUILDINGS[building.kind];
    const size = sizeOf(building);
    return {
      id: building.id,
      claims: this.claimsOn(building.id),
      cells: size.x * size.y,
      hasWorks: building.works !== null,
      workLeft: building.works ? building.works.total - building.works.points : 0,
      damaged: isDamaged(building),
      store: store && building.built,
      shelter: shelter && building.built,
    };
  }
}

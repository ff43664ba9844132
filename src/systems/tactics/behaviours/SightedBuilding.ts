import type { Battle } from '../battle';
import type { Building } from '../building/building';
import { isMendable, sizeOf } from '../building/footprint';
import { structureOf } from '../content/buildings';
import { STRAIGHT_COST } from '../movement/stepCost';
import type { Worker } from '../units';
import type { BuildingSighting } from './listener';

/** Every worker looks over every building three times a second, so only what it asks is worked out. */
export class SightedBuilding implements BuildingSighting {
  constructor(
    private readonly battle: Battle,
    private readonly building: Building,
    private readonly seer: { claimantsOf(id: number): readonly Worker[] },
  ) {}

  get id(): number {
    return this.building.id;
  }

  get claims(): number {
    return this.seer.claimantsOf(this.id).length;
  }

  get farthestClaim(): number {
    const steps = this.seer.claimantsOf(this.id).map(({ path }) => path.length);
    return STRAIGHT_COST * Math.max(0, ...steps);
  }

  get cells(): number {
    const { x, y } = sizeOf(this.building);
    return x * y;
  }

  get hasWorks(): boolean {
    return this.building.works !== null;
  }

  get workLeft(): number {
    const { works } = this.building;
    return works ? works.total - works.points : 0;
  }

  get damaged(): boolean {
    return isMendable(this.battle, this.building);
  }

  get store(): boolean {
    return this.building.built && structureOf(this.building.kind).store === true;
  }

  get shelter(): boolean {
    return this.building.built && structureOf(this.building.kind).shelter === true;
  }
}

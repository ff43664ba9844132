import { pickBoxOf, isWithin, type PickBox } from '../../app/tactics/picking';
import type { Parts } from '../../app/tactics/parts';
import { groundHeightAt } from '../../app/tactics/terrainGeometry';
import { placeOf, statureOf, visibleUnits, type Thing } from '../../app/tactics/things';
import { clamp } from '../../systems/core/numbers';
import type { Point } from '../../systems/core/point';
import { footprintOf } from '../../systems/tactics/building/footprint';

type FadingParts = Parts<
  'controller' | 'camera' | 'selection' | 'orders' | 'pointer' | 'buildMode'
>;

const FADED = 0.36;
const STEP = 0.07;
/** Lower things hide nobody. */
const TALL = 80;
/** World pixels from its foot beyond which nothing hides anything. */
const FARTHEST = 260;
const RECHECK_TICKS = 6;
/** World pixels from its feet to a unit's hands and its head. */
const BODY = [
  { x: -18, y: -35 },
  { x: 18, y: -35 },
  { x: 0, y: -65 },
];

/** Its x and y are in world pixels. */
interface Spot extends Point {
  readonly nearness: number;
  /** The unit that stands there, if it is not just a cell. */
  readonly unit?: number;
}

/** The ids of what is in the way, and of the units behind it. */
interface Overlaps {
  readonly hiding: Set<number>;
  readonly hidden: Set<number>;
}

/** Makes translucent whatever stands in front of a fighter, a selected worker, or the cell being pointed at. */
export class OcclusionFade {
  private readonly alphas = new Map<number, number>();
  private overlaps: Overlaps = { hiding: new Set(), hidden: new Set() };
  private ticks = 0;

  alphaOf(id: number): number {
    return this.alphas.get(id) ?? 1;
  }

  isHidden(id: number): boolean {
    return this.overlaps.hidden.has(id);
  }

  tick(parts: FadingParts, low: ReadonlySet<number>): void {
    if (this.ticks++ % RECHECK_TICKS === 0) this.overlaps = findOverlaps(parts, low);
    const { hiding } = this.overlaps;
    for (const id of hiding) if (!this.alphas.has(id)) this.alphas.set(id, 1);
    for (const [id, before] of this.alphas) {
      const alpha = clamp(before + (hiding.has(id) ? -STEP : STEP), FADED, 1);
      if (alpha < 1) this.alphas.set(id, alpha);
      else this.alphas.delete(id);
    }
  }
}

function hidesUnit(body: PickBox, right: number, down: number): boolean {
  return BODY.some(({ x, y }) => isWithin(body, right + x, down + y));
}

function findOverlaps(parts: FadingParts, low: ReadonlySet<number>): Overlaps {
  const { camera, selection, orders } = parts;
  const { battle } = parts.controller;
  const { target: pointed } = parts.pointer;
  const { ghost } = parts.buildMode;
  const { board } = battle;
  const { projection } = camera;
  const spotAt = ({ x, y }: Point, unit?: number): Spot => ({
    nearness: projection.nearnessAt(x, y),
    x: projection.worldX(x, y),
    y: projection.worldY(x, y, groundHeightAt(board, x, y)),
    unit,
  });
  const units = visibleUnits(battle);
  const ghostCells =
    ghost && !ghost.hidden ? ghost.plots.flatMap(({ plot }) => footprintOf(plot)) : [];
  const pointedCell = orders.plan?.at ?? (pointed?.thing ? undefined : pointed?.cell);
  const cells = [...ghostCells, ...(pointedCell ? [pointedCell] : [])].map((cell) => spotAt(cell));
  const bodies = units
    .filter((unit) => unit.role !== 'worker' || selection.has(unit))
    .map((unit) => spotAt(placeOf(unit), unit.id));

  const overlaps: Overlaps = { hiding: new Set(), hidden: new Set() };
  const check = (thing: Thing, spots: readonly Spot[], staysSolid = low.has(thing.id)): void => {
    if (spots.length === 0) return;
    const front = spotAt(placeOf(thing));
    const body = pickBoxOf(thing, low);
    for (const { x, y, nearness, unit } of spots) {
      if (nearness >= front.nearness - 0.9) continue;
      const right = x - front.x;
      const down = y - front.y;
      if (Math.abs(right) >= FARTHEST || Math.abs(down) >= FARTHEST) continue;
      if (!(unit === undefined ? isWithin(body, right, down) : hidesUnit(body, right, down)))
        continue;
      if (!staysSolid) overlaps.hiding.add(thing.id);
      if (unit !== undefined) overlaps.hidden.add(unit);
    }
  };
  const spots = [...bodies, ...cells];
  // What is already low stays solid, as does an enemy, and a unit behind it shows through.
  for (const thing of [...battle.buildings, ...battle.deposits])
    if (statureOf(thing) >= TALL) check(thing, spots);
  for (const unit of units) if (!selection.has(unit)) check(unit, cells);
  const heroes = bodies.filter(({ unit }) => battle.heroes.some(({ id }) => id === unit));
  for (const enemy of battle.enemies) check(enemy, heroes, true);
  return overlaps;
}

import { covers, placeOf, statureOf, visibleUnits, type Thing } from '../../app/tactics/picking';
import type { Table } from '../../app/tactics/Table';
import { groundHeight } from '../../app/tactics/relief';
import { clamp } from '../../systems/core/numbers';
import type { Point } from '../../systems/core/point';
import { footprintOf } from '../../systems/tactics/building/footprint';

const FADED = 0.42;
const STEP = 0.07;
/** Lower things hide nobody. */
const TALL = 80;
/** World pixels from its foot beyond which nothing hides anything. */
const FARTHEST = 260;
const RECHECK_TICKS = 6;

/** Thins out whatever stands in front of a fighter, a selected worker, or the cell being pointed at. */
export class Fading {
  private readonly alphas = new Map<number, number>();
  private hiding = new Set<number>();
  private ticks = 0;

  alphaOf({ id }: Thing): number {
    return this.alphas.get(id) ?? 1;
  }

  tick(table: Table): void {
    if (this.ticks++ % RECHECK_TICKS === 0) this.hiding = findHiding(table);
    for (const id of new Set([...this.alphas.keys(), ...this.hiding])) {
      const alpha = clamp(
        (this.alphas.get(id) ?? 1) + (this.hiding.has(id) ? -STEP : STEP),
        FADED,
        1,
      );
      if (alpha < 1) this.alphas.set(id, alpha);
      else this.alphas.delete(id);
    }
  }
}

function findHiding({ battle, camera, selection, pointed, placing, orders }: Table): Set<number> {
  const { board } = battle;
  const { projection } = camera;
  const spot = (place: Point, lift: number): { world: Point; nearness: number } => {
    const { x, y } = projection.toWorld(place.x, place.y, groundHeight(board, place));
    return { world: { x, y: y - lift }, nearness: projection.nearness(place) };
  };
  const units = visibleUnits(battle);
  const ghostCells =
    placing && !placing.hidden ? placing.plots.flatMap(({ plot }) => footprintOf(plot)) : [];
  const pointedCell = orders.plan?.at ?? (pointed?.thing ? undefined : pointed?.cell);
  const cells = [...ghostCells, ...(pointedCell ? [pointedCell] : [])].map((cell) => spot(cell, 0));
  const bodies = units
    .filter((unit) => unit.role !== 'worker' || selection.has(unit))
    .map((unit) => spot(placeOf(unit), 45));

  const hides = (thing: Thing, spots: typeof cells): boolean => {
    if (spots.length === 0) return false;
    const { world, nearness } = spot(placeOf(thing), 0);
    return spots.some(
      (behind) =>
        Math.abs(behind.world.x - world.x) < FARTHEST &&
        Math.abs(behind.world.y - world.y) < FARTHEST &&
        behind.nearness < nearness - 0.9 &&
        covers(board, projection, thing, behind.world),
    );
  };
  const fixtures = [...battle.buildings, ...battle.deposits].filter(
    (thing) => statureOf(thing) >= TALL,
  );
  const hiding = [
    ...fixtures.filter((thing) => hides(thing, bodies) || hides(thing, cells)),
    ...units.filter((unit) => !selection.has(unit) && hides(unit, cells)),
  ];
  return new Set(hiding.map(({ id }) => id));
}

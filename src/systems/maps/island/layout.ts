import { offsetBy, stepAcross, turnSide, type Side } from '../../core/compass';
import { itemAt } from '../../core/lists';
import type { Point } from '../../core/point';
import { nextInteger, pickOne, type RandomStream } from '../../core/random';
import type { Landing } from '../../tactics/mission';
import { ISLAND_SIZES } from './islandSpec';
import type { Landscape, Seat } from './landscapes';
import { LANDING_NAMES } from './names';

/** The way from the keep's door to a landing, a cell at a time. */
export interface IslandRoad {
  readonly side: Side;
  readonly cells: readonly Point[];
}

/** The bones of an island, which the land is then shaped around. */
export interface Layout {
  readonly keep: Point;
  readonly seat: Seat;
  readonly roads: readonly IslandRoad[];
  /** The middle of the hills, behind the keep and off every road. */
  readonly hills: Point;
}

const [EAST, SOUTH, WEST, NORTH] = [0, 1, 2, 3] as const;

/** A road runs straight until this far from the keep, which leaves room for two ramps. */
const STRAIGHT_FROM_KEEP = 7;
/** And for this many cells before its landing, for the ramp to the beach. */
const STRAIGHT_TO_BEACH = 3;

function sidesFor(random: RandomStream, size: number): readonly Side[] {
  if (size <= ISLAND_SIZES.small) return [EAST, SOUTH];
  return pickOne<Side[]>(random, [
    [EAST, SOUTH, NORTH],
    [EAST, SOUTH, WEST],
    size < ISLAND_SIZES.large ? [EAST, SOUTH] : [EAST, SOUTH, pickOne(random, [WEST, NORTH])],
  ]);
}

/** A road from the keep's door to `reach` cells out, which steps `swerve` cells aside at `bend`. */
export function traceRoad(
  random: RandomStream,
  keep: Point,
  side: Side,
  { reach, bend, swerve }: { reach: number; bend: number; swerve: number },
): IslandRoad {
  const [ahead, across] = [stepAcross(side), stepAcross(turnSide(side, 1))];
  let at = offsetBy(offsetBy(keep, ahead), across, nextInteger(random, -1, 1));
  const cells: Point[] = [];
  for (let out = 2; out <= reach; out++) {
    cells.push((at = offsetBy(at, ahead)));
    for (let step = 0; out === bend && step < Math.abs(swerve); step++)
      cells.push((at = offsetBy(at, across, Math.sign(swerve))));
  }
  return { side, cells };
}

/** Straight out from the keep, with a dog-leg where there is room for one. */
function layRoad(random: RandomStream, size: number, keep: Point, side: Side): IslandRoad {
  const start = side % 2 === 0 ? keep.x : keep.y;
  const reach = side < WEST ? size - 2 - start - nextInteger(random, 0, 1) : start - 1;
  const lastBend = reach - STRAIGHT_TO_BEACH;
  const bend =
    lastBend < STRAIGHT_FROM_KEEP ? Infinity : nextInteger(random, STRAIGHT_FROM_KEEP, lastBend);
  const swerve = pickOne(random, [-1, 1]) * nextInteger(random, 2, Math.floor(size / 6));

  return traceRoad(random, keep, side, { reach, bend, swerve });
}

export function planLayout(random: RandomStream, size: number, landscape: Landscape): Layout {
  const sides = sidesFor(random, size);
  // The keep stands toward the back, except where a road has to fit in behind it.
  const place = (behind: Side): number =>
    sides.includes(behind)
      ? size / 2 - nextInteger(random, 0, 1)
      : Math.round(size * 0.33) + nextInteger(random, 0, 1);
  const keep = { x: place(WEST), y: place(NORTH) };
  const back = (behind: Side, other: Side): number =>
    sides.includes(behind) ? 1 : sides.includes(other) ? 5 : nextInteger(random, 2, 4);
  return {
    keep,
    seat: pickOne(random, landscape.seats),
    roads: sides.map((side) => layRoad(random, size, keep, side)),
    hills: { x: keep.x - back(WEST, NORTH), y: keep.y - back(NORTH, WEST) },
  };
}

export function landingOf({ cells }: IslandRoad): Point {
  return itemAt(cells, cells.length - 1);
}

export function roadCellsOf({ roads }: Layout): Point[] {
  return roads.flatMap(({ cells }) => cells);
}

/** The flat, open ground under and around the keep. */
export function isInYard({ keep }: Layout, { x, y }: Point): boolean {
  const [dx, dy] = [Math.abs(x - keep.x), Math.abs(y - keep.y)];
  return Math.max(dx, dy) <= 3 && dx + dy < 6;
}

export function landingsOf({ roads }: Layout): Landing[] {
  return roads.map((road) => ({ ...landingOf(road), name: itemAt(LANDING_NAMES, road.side) }));
}

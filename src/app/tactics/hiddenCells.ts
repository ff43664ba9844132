import { offsetBy, stepAcross } from '../../systems/core/compass';
import { itemAt, leastBy } from '../../systems/core/lists';
import { distanceBetween, samePoint, type Point } from '../../systems/core/point';
import type { Battle } from '../../systems/tactics/battle';
import type { Board } from '../../systems/tactics/terrain/board';
import { lowScenery } from './lowScenery';
import { isWithin, pickBoxOf } from './picking';
import { CELL_WIDTH, type Projection } from './Projection';
import { groundHeight } from './terrainGeometry';
import { isUnit, looseThings, placeOf, standingUnits } from './things';

/** A lit cell whose middle cannot be seen, and so cannot be tapped. */
export interface HiddenCell {
  readonly cell: Point;
  /** Where its marker is drawn, in world pixels. */
  readonly marker: Point;
}

/** In CSS pixels: a tap this near to a marker means its cell. */
const MARKER_REACH = 14;
/** A marker keeps this many world pixels from a body, so that a tap on either is plain. */
const CLEARANCE = 14;
/** Places on a cell's top for its marker, in world pixels from the middle, best first. */
const MARKER_PLACES = [0, 42, -42];
/** Higher ground this many cells toward the viewer can hide a cell. */
const CLIFF_CELLS = [1, 2, 3];

function isBehindCliff(board: Board, projection: Projection, cell: Point, footY: number): boolean {
  const [right, left] = projection.frontSides.map(stepAcross) as [Point, Point];
  return CLIFF_CELLS.some((cells) => {
    const front = offsetBy(offsetBy(cell, right, cells), left, cells);
    const backCorner =
      projection.worldY(front.x, front.y, groundHeight(board, front)) - CELL_WIDTH / 4;
    return backCorner < footY - CLEARANCE;
  });
}

/** Which of the lit cells are hidden by a body, a building, a tree or a cliff, with a marker for each. */
export function hiddenCells(
  battle: Battle,
  projection: Projection,
  lit: readonly Point[],
): HiddenCell[] {
  if (lit.length === 0) return [];
  const { board } = battle;
  const low = lowScenery(battle, projection);
  const footOf = (place: Point): Point =>
    projection.toWorld(place.x, place.y, groundHeight(board, place));
  const units = standingUnits(battle);
  const bodies = [...units, ...looseThings(battle), ...battle.buildings, ...battle.deposits].map(
    (thing) => ({
      foot: footOf(placeOf(thing)),
      nearness: projection.nearness(placeOf(thing)),
      box: pickBoxOf(thing, low),
      isUnit: isUnit(thing),
    }),
  );

  return lit.flatMap((cell) => {
    if (units.some((unit) => samePoint(unit, cell))) return [];
    const { x, y } = footOf(cell);
    const nearness = projection.nearness(cell);
    const inFront = bodies.filter((body) => body.nearness > nearness);
    const isHidden =
      inFront.some(({ box, foot }) => isWithin(box, x - foot.x, y - foot.y)) ||
      isBehindCliff(board, projection, cell, y);
    if (!isHidden) return [];
    const isOnUnit = (across: number): boolean =>
      bodies.some(
        ({ box, foot, isUnit }) =>
          isUnit &&
          isWithin(
            { ...box, halfWidth: box.halfWidth + CLEARANCE },
            x + across - foot.x,
            y - foot.y,
          ),
      );
    // Behind a boss there is no clear place, and its edge is the least in the way.
    const across = MARKER_PLACES.find((place) => !isOnUnit(place)) ?? itemAt(MARKER_PLACES, 1);
    return { cell, marker: { x: x + across, y } };
  });
}

/** The cell whose marker is at a point of the world, if any is. */
export function cellMarkedAt(
  hidden: readonly HiddenCell[],
  world: Point,
  zoom: number,
): Point | undefined {
  return leastBy(hidden, ({ marker }) => {
    const pixels = distanceBetween(marker, world) * zoom;
    return pixels <= MARKER_REACH ? pixels : Infinity;
  })?.cell;
}

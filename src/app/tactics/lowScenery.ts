import type { Point } from '../../systems/core/point';
import type { Battle } from '../../systems/tactics/battle';
import { footprintOf, middleOf } from '../../systems/tactics/building/footprint';
import { markedCells } from '../../systems/tactics/combat/marks';
import { standingHeroes } from '../../systems/tactics/lookup';
import { cellAt } from '../../systems/tactics/terrain/board';
import { rangeBetween } from '../../systems/tactics/terrain/range';
import { lookOf } from './looks/index';
import type { Projection } from './Projection';
import { groundHeight } from './terrainGeometry';

/** Trees within this many cells of a fighter are in the fight's way. */
const CLEARING = { hero: 7, enemy: 3 };
/** World pixels to either side of a cell's middle in which what stands on it hides part of a ring. */
const HIDING_WIDTH = 70;
/** A ring reaches this far down the screen from its middle. */
const RING_DEPTH = 12;

/** A cell's middle, in world pixels. */
interface GroundSpot extends Point {
  readonly nearness: number;
  readonly building: number | null;
}

function isAnyWithin(fighters: readonly Point[], cells: number, at: Point): boolean {
  const { x, y } = at;
  for (const fighter of fighters) {
    const isNear = Math.abs(fighter.x - x) <= cells && Math.abs(fighter.y - y) <= cells;
    if (isNear && rangeBetween(fighter, at) <= cells) return true;
  }
  return false;
}

/** Whether one cell of a building, which rises to `top`, stands in front of any of these rings. */
function hidesAny(
  part: GroundSpot,
  top: number,
  id: number,
  spots: readonly GroundSpot[],
): boolean {
  for (const { x, y, nearness, building } of spots) {
    if (Math.abs(part.x - x) >= HIDING_WIDTH || building === id) continue;
    if (y + RING_DEPTH > top && part.nearness > nearness + 0.5) return true;
  }
  return false;
}

/** The ids of the trees and buildings that are drawn low, because they are in the way of the night's fight. */
export function lowScenery(battle: Battle, projection: Projection): Set<number> {
  const low = new Set<number>();
  if (battle.phase !== 'night') return low;
  const heroes = standingHeroes(battle);
  const { enemies, board } = battle;

  for (const deposit of battle.deposits) {
    if (lookOf(deposit).lowHeight === undefined) continue;
    if (
      isAnyWithin(heroes, CLEARING.hero, deposit) ||
      isAnyWithin(enemies, CLEARING.enemy, deposit)
    )
      low.add(deposit.id);
  }

  const spotOf = (cell: Point): GroundSpot => ({
    x: projection.worldX(cell.x, cell.y),
    y: projection.worldY(cell.x, cell.y, groundHeight(board, cell)),
    nearness: projection.nearnessAt(cell.x, cell.y),
    building: cellAt(board, cell).building,
  });
  const marks = enemies.flatMap((enemy) => markedCells(battle, enemy));
  const spots = [...heroes, ...enemies, ...marks].map(spotOf);
  for (const building of battle.buildings) {
    const { height, lowHeight } = lookOf(building);
    if (lowHeight === undefined || !building.built) continue;
    const middle = middleOf(building);
    const top = projection.worldY(middle.x, middle.y, groundHeight(board, middle)) - height;
    if (footprintOf(building).some((cell) => hidesAny(spotOf(cell), top, building.id, spots)))
      low.add(building.id);
  }
  return low;
}

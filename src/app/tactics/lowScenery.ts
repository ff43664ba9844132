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

/** The ids of the trees and buildings that are drawn low, because they are in the way of the night's fight. */
export function lowScenery(battle: Battle, projection: Projection): Set<number> {
  const low = new Set<number>();
  if (battle.phase !== 'night') return low;
  const heroes = standingHeroes(battle);
  const { enemies, board } = battle;

  for (const deposit of battle.deposits) {
    const isWithin = (cells: number) => (fighter: Point) => rangeBetween(fighter, deposit) <= cells;
    if (lookOf(deposit).lowHeight === undefined) continue;
    if (heroes.some(isWithin(CLEARING.hero)) || enemies.some(isWithin(CLEARING.enemy)))
      low.add(deposit.id);
  }

  const spotOf = (cell: Point): Point & { nearness: number; building: number | null } => ({
    ...projection.toWorld(cell.x, cell.y, groundHeight(board, cell)),
    nearness: projection.nearness(cell),
    building: cellAt(board, cell).building,
  });
  const marks = enemies.flatMap((enemy) => markedCells(battle, enemy));
  const spots = [...heroes, ...enemies, ...marks].map(spotOf);
  for (const building of battle.buildings) {
    const { height, lowHeight } = lookOf(building);
    if (lowHeight === undefined || !building.built) continue;
    const middle = middleOf(building);
    const top = projection.worldY(middle.x, middle.y, groundHeight(board, middle)) - height;
    const parts = footprintOf(building).map(spotOf);
    const isBehind = (spot: (typeof spots)[number]): boolean =>
      spot.building !== building.id &&
      spot.y + RING_DEPTH > top &&
      parts.some(
        (part) => part.nearness > spot.nearness + 0.5 && Math.abs(part.x - spot.x) < HIDING_WIDTH,
      );
    if (spots.some(isBehind)) low.add(building.id);
  }
  return low;
}

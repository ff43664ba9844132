import { itemAt, leastBy } from '../../core/lists';
import { distanceBetween, samePoint, type Point } from '../../core/point';
import { footprintOf, middleOf, plotAt } from '../../tactics/building/footprint';
import { groundRefusal } from '../../tactics/building/placement';
import type { Aim, Mission } from '../../tactics/mission';
import { walkingDistances } from '../../tactics/movement/walkingDistances';
import { cellAt, contains, pointOf, withCells, type Board } from '../../tactics/terrain/board';
import { atArmsLength, cellsAround } from '../../tactics/terrain/range';
import { besides, gapTo } from '../island/BoardDraft';
import { isInYard, roadCellsOf, type Layout } from '../island/layout';
import { LANDING_NAMES } from '../island/names';
import { isOnLand } from '../waysOver';

/** In cells of walking. */
const BELL_TO_BOAT = 6;
const NEST_TO_KEEP = 7;
/** Any further, and the horde would pass it by. */
const BEACON_TO_ROAD = 3;

/** The land with all that stands on it in the way. */
export function boardInUse({ board, buildings, deposits }: Mission): Board {
  const cells = [
    ...deposits,
    ...buildings.flatMap((at) => footprintOf(plotAt(at.kind, at, at.facing))),
  ];
  return withCells(board, cells, { passage: 'none' });
}

function isOpenSea(board: Board, at: Point): boolean {
  return cellsAround(board, at, 2).filter((cell) => isOnLand(board, cell)).length <= 10;
}

/** Adds what an aim is about to an island that has none. Gives nothing if there is no room for it. */
export function placeAim(island: Mission, layout: Layout, aim: Aim): Mission | undefined {
  const board = boardInUse(island);
  const points = board.cells.map((_, index) => pointOf(board, index));
  const roadCells = roadCellsOf(layout);
  const fromKeep = walkingDistances(board, island.heroes);
  const spare = points.filter(
    (at) =>
      fromKeep(at) < Infinity &&
      cellAt(board, at).ramp === null &&
      !isInYard(layout, at) &&
      gapTo([...roadCells, ...island.salvage], at) >= 1 &&
      gapTo(island.landings, at) > 3,
  );
  const isSpare = (at: Point): boolean => spare.some((other) => samePoint(other, at));
  const sideRoad = itemAt(layout.roads, 1).cells;
  switch (aim) {
    case 'protect': {
      const at = leastBy(spare, (cell) => {
        const plot = plotAt('beacon', cell, 0);
        const fits = footprintOf(plot).every(isSpare) && !groundRefusal(board, plot);
        const offRoad = distanceBetween(middleOf(plot), itemAt(sideRoad, 3));
        return fits && offRoad <= BEACON_TO_ROAD ? offRoad : Infinity;
      });
      return (
        at && {
          ...island,
          aim,
          buildings: [...island.buildings, { kind: 'beacon', ...at, facing: 0 }],
        }
      );
    }
    case 'bell': {
      const quaysOf = (at: Point): Point[] =>
        besides(at).filter(
          (cell) =>
            contains(board, cell) && fromKeep(cell) < Infinity && atArmsLength(board, cell, at),
        );
      const boat = leastBy(
        points.filter(
          (at) => !isOnLand(board, at) && isOpenSea(board, at) && gapTo(island.landings, at) > 4,
        ),
        (at) => Math.min(...quaysOf(at).map(fromKeep)),
      );
      if (!boat) return undefined;
      const toBoat = walkingDistances(board, quaysOf(boat));
      const bell = leastBy(
        spare,
        (at) => Math.abs(toBoat(at) - BELL_TO_BOAT) * 2 + fromKeep(at) * 0.5,
      );
      return (
        bell && { ...island, aim, boat, salvage: [...island.salvage, { kind: 'bell', ...bell }] }
      );
    }
    case 'nests': {
      const nests = layout.roads.flatMap(({ cells, side }) => {
        const at = leastBy(
          spare,
          (cell) => Math.abs(fromKeep(cell) - NEST_TO_KEEP) + gapTo(cells, cell) * 2,
        );
        return at ? { ...at, name: `${itemAt(LANDING_NAMES, side)} nest`, nest: true } : [];
      });
      const [first, second] = nests;
      if (!first || !second || distanceBetween(first, second) < 4) return undefined;
      return { ...island, aim, landings: [itemAt(island.landings, 0), first, second] };
    }
    default:
      return { ...island, aim };
  }
}

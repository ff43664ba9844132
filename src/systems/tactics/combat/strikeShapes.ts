import { headingTo, offsetBy, stepAlong } from '../../core/compass';
import { samePoint, type Point } from '../../core/point';
import type { Battle } from '../battle';
import { structureOf } from '../content/buildings';
import { enemyStats } from '../effects/stats';
import type { EnemyStats } from '../effects/statTypes';
import { buildingAt } from '../lookup';
import { isCliffBetween } from '../movement/stepCost';
import { cellAt, neighboursOf } from '../terrain/board';
import { atArmsLength, cellsAround, heightOver } from '../terrain/range';
import type { Enemy } from '../units';

/** Its strike flies through the air, at anything in sight. */
export function throwsStrike({ strike, range }: EnemyStats): boolean {
  return range > 0 && strike !== 'charge';
}

export function burstCells({ board }: Battle, at: Point): Point[] {
  return neighboursOf(board, at).filter((cell) => atArmsLength(board, at, cell));
}

/** Three cells by three: around the mark if it is thrown, and else from the mark outward. */
export function blastCells(battle: Battle, enemy: Enemy, mark: Point): Point[] {
  const { board } = battle;
  const middle = offsetBy(enemy, mark, throwsStrike(enemyStats(battle, enemy)) ? 1 : 2);
  return cellsAround(board, middle, 1).filter(
    (cell) => cellAt(board, cell).ground !== 'water' && !samePoint(cell, enemy),
  );
}

interface ChargeLine {
  readonly cells: Point[];
  /** It ends against a cliff, a tree or a rock. */
  readonly crashes: boolean;
}

/** Along a row or column, through ramparts, up to and including any other building. */
export function chargeLine(battle: Battle, from: Point, toward: Point, length: number): ChargeLine {
  const { board } = battle;
  const heading = headingTo(from, toward);
  const cells: Point[] = [];
  for (let at = from; cells.length < length;) {
    const next = offsetBy(at, stepAlong(heading));
    const cell = cellAt(board, next);
    if (cell.ground === 'water') break;
    if (isCliffBetween(cellAt(board, at), cell, heading / 90))
      return { cells, crashes: heightOver(board, next, at) > 0 };
    if (cell.deposit !== null) return { cells, crashes: true };
    cells.push((at = next));
    const building = buildingAt(battle, next);
    if (building && cell.passage === 'none' && !structureOf(building.kind).rampart) break;
  }
  return { cells, crashes: false };
}

import { LEVEL_PIXELS, CELL_WIDTH, type Projection } from '../../app/tactics/Projection';
import { groundHeight, surfaceOf } from '../../app/tactics/relief';
import { offsetBy, stepAcross } from '../../systems/core/compass';
import type { Point } from '../../systems/core/point';
import {
  cellAt,
  contains,
  indexOf,
  pointOf,
  type Board,
} from '../../systems/tactics/terrain/board';

/** Whatever stands on the board has its nearness for its depth. These lie below and above all of it. */
export const DEPTH = { sea: -4000, ground: -2000, decals: -1000, air: 1000, signs: 2000 };

/** What lies on the ground, from the bottom up. */
export const LAYER = { edge: 1, shadow: 2, area: 3, line: 4, mark: 5, cursor: 6 };

const ROW_PIXELS = CELL_WIDTH / 4;

/**
 * Says when each cell is drawn in one view. Most ground can hide nothing, so it goes first, and feet
 * and shadows spill over it freely. A cell that rises in front of lower ground takes its turn among
 * the things that stand on the board.
 */
export class Layering {
  private readonly hides: Uint8Array;
  private readonly hidden = new Set<number>();

  constructor(
    private readonly board: Board,
    private readonly projection: Projection,
  ) {
    this.hides = new Uint8Array(board.cells.length);
    const [right, left] = projection.frontSides.map(stepAcross) as [Point, Point];
    board.cells.forEach((cell, index) => {
      const at = pointOf(board, index);
      const top = Math.ceil(cell.height);
      for (let rows = 1; rows <= (top * LEVEL_PIXELS) / ROW_PIXELS + 2; rows++) {
        for (const share of new Set([Math.floor(rows / 2), Math.ceil(rows / 2)])) {
          const behind = offsetBy(offsetBy(at, right, -share), left, share - rows);
          const rise =
            (top - Math.min(cellAt(board, behind).level, groundHeight(board, behind))) *
            LEVEL_PIXELS;
          if (rise <= 0 || rise + ROW_PIXELS * 1.3 < rows * ROW_PIXELS) continue;
          this.hides[index] = 1;
          const coversLegs = rise - (rows - 1) * ROW_PIXELS > LEVEL_PIXELS;
          if (coversLegs && contains(board, behind)) this.hidden.add(indexOf(board, behind));
        }
      }
    });
  }

  groundDepth(cell: Point): number {
    const nearness = this.projection.nearness(cell);
    return this.canHide(cell) ? nearness - 0.5 : DEPTH.ground + nearness;
  }

  decalDepth(cell: Point, layer: number): number {
    return this.canHide(cell) ? this.groundDepth(cell) + layer * 0.02 : DEPTH.decals + layer;
  }

  /** Whether all the ground between two opposite corners is flat at this level, and hides nothing. */
  isPlain(from: Point, to: Point, level: number): boolean {
    for (let y = Math.round(Math.min(from.y, to.y)); y - 0.5 < Math.max(from.y, to.y); y++) {
      for (let x = Math.round(Math.min(from.x, to.x)); x - 0.5 < Math.max(from.x, to.x); x++) {
        const cell = cellAt(this.board, { x, y });
        if (cell.ramp !== null || surfaceOf(cell, 0, 0) !== level || this.canHide({ x, y }))
          return false;
      }
    }
    return true;
  }

  /** Whether terrain hides much of a unit that stands here. */
  isHidden(cell: Point): boolean {
    return this.hidden.has(indexOf(this.board, cell));
  }

  private canHide(cell: Point): boolean {
    return contains(this.board, cell) && this.hides[indexOf(this.board, cell)] === 1;
  }
}

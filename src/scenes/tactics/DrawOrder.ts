import { LEVEL_PIXELS, CELL_WIDTH, type Projection } from '../../app/tactics/Projection';
import { groundHeight, surfaceOf, WATER_DEPTH } from '../../app/tactics/terrainGeometry';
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
export const LAYER = { edge: 1, patch: 1.5, shadow: 2, area: 3, line: 4, mark: 5, cursor: 6 };

const ROW_PIXELS = CELL_WIDTH / 4;

/**
 * Says when each cell is drawn in one view. Most ground can hide nothing, so it goes first, and feet
 * and shadows spill over it freely. A cell that rises in front of lower ground takes its turn among
 * the things that stand on the board.
 */
export class DrawOrder {
  private readonly hides: Uint8Array;
  private readonly hidden: Uint8Array;
  /** The level of each cell that is flat and hides nothing, and NaN for the rest. */
  private readonly plainLevels: Float64Array;

  constructor(
    private readonly board: Board,
    private readonly projection: Projection,
  ) {
    this.hides = new Uint8Array(board.cells.length);
    this.hidden = new Uint8Array(board.cells.length);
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
          if (coversLegs && contains(board, behind)) this.hidden[indexOf(board, behind)] = 1;
        }
      }
    });
    this.plainLevels = Float64Array.from(board.cells, (cell, index) =>
      cell.ramp !== null || this.hides[index] ? NaN : surfaceOf(cell, 0, 0),
    );
  }

  groundDepth(x: number, y: number): number {
    const nearness = this.projection.nearnessAt(x, y);
    return this.canHide(x, y) ? nearness - 0.5 : DEPTH.ground + nearness;
  }

  decalDepth(x: number, y: number, layer: number): number {
    return this.canHide(x, y) ? this.groundDepth(x, y) + layer * 0.02 : DEPTH.decals + layer;
  }

  /** Whether all the ground between two opposite corners is flat at this level, and hides nothing. */
  isPlain(x0: number, y0: number, x1: number, y1: number, level: number): boolean {
    for (let y = Math.round(Math.min(y0, y1)) | 0; y - 0.5 < Math.max(y0, y1); y++) {
      for (let x = Math.round(Math.min(x0, x1)) | 0; x - 0.5 < Math.max(x0, x1); x++) {
        const index = this.indexAt(x, y);
        if ((index < 0 ? -WATER_DEPTH : this.plainLevels[index]) !== level) return false;
      }
    }
    return true;
  }

  /** Whether terrain hides much of a unit that stands on a cell. */
  isHidden(x: number, y: number): boolean {
    const index = this.indexAt(x, y);
    return index >= 0 && this.hidden[index] === 1;
  }

  private canHide(x: number, y: number): boolean {
    const index = this.indexAt(x, y);
    return index >= 0 && this.hides[index] === 1;
  }

  /** Negative on the open sea. */
  private indexAt(x: number, y: number): number {
    const { width, height } = this.board;
    return x < 0 || y < 0 || x >= width || y >= height ? -1 : (y * width + x) | 0;
  }
}

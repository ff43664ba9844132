import { offsetBy, SIDES, stepAcross } from '../../core/compass';
import { distanceBetween, type Point } from '../../core/point';
import { noiseAt } from '../../core/random';
import {
  cellAt,
  contains,
  createCell,
  indexOf,
  pointOf,
  type Board,
  type Cell,
} from '../../tactics/terrain/board';

export const SEA = createCell('water', 0);

/** A rough disc. */
export interface Disc extends Point {
  readonly radius: number;
}

/** Cells between the crests of the noise that roughens every outline. */
const WOBBLE_CELLS = 3.5;

export function besides(at: Point): Point[] {
  return SIDES.map((side) => offsetBy(at, stepAcross(side)));
}

export function gapTo(points: readonly Point[], at: Point): number {
  return Math.min(...points.map((point) => distanceBetween(point, at)));
}

/** A board while it is being drawn. */
export class BoardDraft {
  readonly points: readonly Point[];
  private readonly draft: Board & { cells: Cell[] };

  constructor(
    readonly side: number,
    private readonly salt: number,
  ) {
    this.draft = { width: side, height: side, cells: Array<Cell>(side * side).fill(SEA) };
    this.points = this.draft.cells.map((_, index) => pointOf(this.draft, index));
  }

  at(point: Point): Cell {
    return cellAt(this.draft, point);
  }

  set(point: Point, cell: Cell): void {
    if (contains(this.draft, point)) this.draft.cells[indexOf(this.draft, point)] = cell;
  }

  isLand(point: Point): boolean {
    return this.at(point).ground !== 'water';
  }

  /** Land keeps off the outermost cells, so that the sea goes all the way round. */
  isOffEdge({ x, y }: Point): boolean {
    return Math.min(x, y) > 0 && Math.max(x, y) < this.side - 1;
  }

  get land(): Point[] {
    return this.points.filter((point) => this.isLand(point));
  }

  /** Smooth noise from −1 to 1. Each `layer` is unlike the others. */
  wobble({ x, y }: Point, layer: number): number {
    const [u, v] = [x / WOBBLE_CELLS, y / WOBBLE_CELLS];
    const [left, top] = [Math.floor(u), Math.floor(v)];
    const along = (row: number): number =>
      noiseAt(left, row, this.salt + layer) * (left + 1 - u) +
      noiseAt(left + 1, row, this.salt + layer) * (u - left);
    return 2 * (along(top) * (top + 1 - v) + along(top + 1) * (v - top)) - 1;
  }

  /** The cells of some blobs, whose outlines stray by up to `roughness` cells. */
  within(blobs: readonly Disc[], roughness: number, layer = 0): Point[] {
    return this.points.filter((point) => {
      const stray = this.wobble(point, layer) * roughness;
      return blobs.some((blob) => distanceBetween(blob, point) + stray <= blob.radius);
    });
  }

  toBoard(): Board {
    return { ...this.draft, cells: this.draft.cells.slice() };
  }
}

import { stepAlong, turnSide, type Side } from '../../systems/core/compass';
import type { Point } from '../../systems/core/point';

export const CELL_WIDTH = 128;
export const LEVEL_PIXELS = 39;

/** Maps the grid to world pixels for one of the four views. Drawing and picking share it. */
export class Projection {
  private readonly cos: number;
  private readonly sin: number;
  private readonly towardViewer: Point;

  /** `swing` is a further fraction of a quarter turn, for showing the view on its way round. */
  constructor(
    readonly turn: Side,
    swing = 0,
  ) {
    const angle = ((turn + swing) * Math.PI) / 2;
    const tidy = swing === 0 ? Math.round : (value: number): number => value;
    this.cos = tidy(Math.cos(angle));
    this.sin = tidy(Math.sin(angle));
    this.towardViewer = stepAlong(45 - turn * 90);
  }

  /** Whole coordinates are cells' middles. Height is in levels. */
  toWorld(x: number, y: number, height: number): Point {
    return { x: this.worldX(x, y), y: this.worldY(x, y, height) };
  }

  worldX(x: number, y: number): number {
    return ((x * this.cos - y * this.sin - (x * this.sin + y * this.cos)) * CELL_WIDTH) / 2;
  }

  worldY(x: number, y: number, height: number): number {
    const down = x * this.cos - y * this.sin + (x * this.sin + y * this.cos);
    return (down * CELL_WIDTH) / 4 - height * LEVEL_PIXELS;
  }

  /** The place at a given height that appears at a point. */
  toGrid(world: Point, height: number): Point {
    const across = world.x / CELL_WIDTH;
    const down = ((world.y + height * LEVEL_PIXELS) * 2) / CELL_WIDTH;
    const [right, left] = [down + across, down - across];
    return { x: right * this.cos + left * this.sin, y: left * this.cos - right * this.sin };
  }

  /** How near a place is to the viewer. It rises by one from a cell to the next in front, and takes no notice of a swing. */
  nearness({ x, y }: Point): number {
    return this.nearnessAt(x, y);
  }

  nearnessAt(x: number, y: number): number {
    return x * this.towardViewer.x + y * this.towardViewer.y;
  }

  /** The sides of a cell that face the viewer: down-right, then down-left. */
  get frontSides(): [Side, Side] {
    return [turnSide(0, -this.turn), turnSide(1, -this.turn)];
  }
}

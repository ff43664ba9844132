/* eslint-disable @typescript-eslint/no-non-null-assertion -- a typed array, read within bounds on a hot path */
import type { Projection } from '../../app/tactics/Projection';
import type { Point } from '../../systems/core/point';
import { CachedQuads } from '../drawing/CachedQuads';
import type { Stage } from './Stage';

/** Cells a side. */
export const CHUNK_SIDE = 4;
/** How far from a cell's foot its ground, surf and litter reach, in world pixels. */
const REACH = { side: 160, above: 100, below: 100 };

export interface Chunk<Item> {
  /** Its first cell. */
  readonly at: Point;
  readonly items: Item[];
  readonly sheet: CachedQuads;
}

/** What is fixed to the ground, in squares of cells, so that a frame costs by the view and not by the map. */
export class GroundChunks<Item extends Point> {
  private readonly chunks: Chunk<Item>[];
  private projection?: Projection;
  /** Each chunk's left, top, right and bottom. */
  private bounds = new Float32Array(0);

  constructor(items: readonly Item[]) {
    const chunks = new Map<string, Chunk<Item>>();
    for (const item of items) {
      const [x, y] = [item.x & -CHUNK_SIDE, item.y & -CHUNK_SIDE];
      const chunk = chunks.get(`${x} ${y}`) ?? {
        at: { x, y },
        items: [],
        sheet: new CachedQuads(),
      };
      chunks.set(`${x} ${y}`, chunk);
      chunk.items.push(item);
    }
    this.chunks = [...chunks.values()];
  }

  inView(stage: Stage): Chunk<Item>[] {
    if (stage.projection !== this.projection) {
      this.projection = stage.projection;
      this.bounds = Float32Array.from(this.chunks.flatMap((chunk) => boundsOf(stage, chunk)));
    }
    const { bounds } = this;
    const { left, top, right, bottom } = stage.view;
    return this.chunks.filter(
      (_, index) =>
        bounds[index * 4]! < right &&
        bounds[index * 4 + 1]! < bottom &&
        bounds[index * 4 + 2]! > left &&
        bounds[index * 4 + 3]! > top,
    );
  }
}

/** From the top of each cell down to the sea, as a cliff may fall that far. */
function boundsOf(stage: Stage, chunk: Chunk<Point>): number[] {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const item of chunk.items) {
    const foot = stage.foot(item);
    left = Math.min(left, foot.x - REACH.side);
    right = Math.max(right, foot.x + REACH.side);
    top = Math.min(top, foot.y - REACH.above);
    bottom = Math.max(bottom, stage.projection.toWorld(item.x, item.y, 0).y + REACH.below);
  }
  return [left, top, right, bottom];
}

/* eslint-disable @typescript-eslint/no-non-null-assertion -- a typed array, read within bounds on a hot path */
import type { Projection } from '../../app/tactics/Projection';
import type { Point } from '../../systems/core/point';
import { CachedQuads } from '../drawing/CachedQuads';
import type { Stage } from './Stage';

/** Cells a side. */
export const PATCH_SIDE = 4;
/** How far from a cell's foot its ground, surf and litter reach, in world pixels. */
const REACH = { side: 160, above: 100, below: 100 };

export interface Patch<Item> {
  /** Its first cell. */
  readonly at: Point;
  readonly items: Item[];
  readonly sheet: CachedQuads;
}

/** What is fixed to the ground, in squares of cells, so that a frame costs by the view and not by the map. */
export class GroundChunks<Item extends Point> {
  private readonly patches: Patch<Item>[];
  private projection?: Projection;
  /** Each patch's left, top, right and bottom. */
  private bounds = new Float32Array(0);

  constructor(items: readonly Item[]) {
    const patches = new Map<string, Patch<Item>>();
    for (const item of items) {
      const [x, y] = [item.x & -PATCH_SIDE, item.y & -PATCH_SIDE];
      const patch = patches.get(`${x} ${y}`) ?? {
        at: { x, y },
        items: [],
        sheet: new CachedQuads(),
      };
      patches.set(`${x} ${y}`, patch);
      patch.items.push(item);
    }
    this.patches = [...patches.values()];
  }

  inView(stage: Stage): Patch<Item>[] {
    if (stage.projection !== this.projection) {
      this.projection = stage.projection;
      this.bounds = Float32Array.from(this.patches.flatMap((patch) => boundsOf(stage, patch)));
    }
    const { bounds } = this;
    const { left, top, right, bottom } = stage.view;
    return this.patches.filter(
      (_, index) =>
        bounds[index * 4]! < right &&
        bounds[index * 4 + 1]! < bottom &&
        bounds[index * 4 + 2]! > left &&
        bounds[index * 4 + 3]! > top,
    );
  }
}

/** From the top of each cell down to the sea, as a cliff may fall that far. */
function boundsOf(stage: Stage, patch: Patch<Point>): number[] {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const item of patch.items) {
    const foot = stage.foot(item);
    left = Math.min(left, foot.x - REACH.side);
    right = Math.max(right, foot.x + REACH.side);
    top = Math.min(top, foot.y - REACH.above);
    bottom = Math.max(bottom, stage.projection.toWorld(item.x, item.y, 0).y + REACH.below);
  }
  return [left, top, right, bottom];
}

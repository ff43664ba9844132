import type { Projection } from '../../app/tactics/Projection';
import { groundHeightAt, surfaceOf } from '../../app/tactics/terrainGeometry';
import { clamp } from '../../systems/core/numbers';
import type { Point } from '../../systems/core/point';
import { cellAtXY, type Board } from '../../systems/tactics/terrain/board';
import { cropped, type Frame } from '../drawing/Clip';
import type { Painter } from '../drawing/Painter';
import { DEPTH, type DrawOrder } from './DrawOrder';

// Every unit has a shadow and most have a ring or a mark, so these take numbers and make no objects.

interface Ground {
  readonly painter: Painter;
  readonly board: Board;
  readonly projection: Projection;
  readonly drawOrder: DrawOrder;
  /** The grid's steps down-right and down-left on the screen. */
  readonly axes: readonly [Point, Point];
}

/** How many levels up and down a draped picture goes before it is cut off. */
const DRAPE = { rise: 0.75, drop: 1.5 };

/** Puts a quad's corner on a cell's top, at an offset from its middle. */
function pinOnCell(
  { painter, board, projection }: Ground,
  at: number,
  corner: number,
  column: number,
  row: number,
  dx: number,
  dy: number,
): void {
  const level = surfaceOf(cellAtXY(board, column, row), clamp(dx, -0.5, 0.5), clamp(dy, -0.5, 0.5));
  const x = column + dx;
  const y = row + dy;
  painter.queue.pin(at, corner, projection.worldX(x, y), projection.worldY(x, y, level));
}

/** A square of `size` cells, turned to a heading, on the top of the cell that x, y is in. */
export function layFlat(
  ground: Ground,
  frame: Frame,
  x: number,
  y: number,
  size: number,
  heading: number,
  layer: number,
  tintWithAlpha: number,
  add: number,
): void {
  const { queue } = ground.painter;
  const column = Math.round(x) | 0;
  const row = Math.round(y) | 0;
  const cos = (Math.cos((heading * Math.PI) / 180) * size) / 2;
  const sin = (Math.sin((heading * Math.PI) / 180) * size) / 2;
  const at = queue.add(frame, ground.drawOrder.decalDepth(column, row, layer));
  queue.colour(at, tintWithAlpha, add);
  for (let corner = 0; corner < 4; corner++) {
    const along = corner === 0 || corner === 3 ? -1 : 1;
    const across = corner < 2 ? -1 : 1;
    const dx = x - column + along * cos - across * sin;
    const dy = y - row + along * sin + across * cos;
    pinOnCell(ground, at, corner, column, row, dx, dy);
  }
}

/** A picture seen from above, with its pivot at x, y. It is cut at each cell where the heights differ. */
export function layOver(
  ground: Ground,
  frame: Frame,
  x: number,
  y: number,
  pixelsPerCell: number,
  layer: number,
  tintWithAlpha: number,
  add: number,
): void {
  const { painter, board, projection, drawOrder, axes } = ground;
  const { queue } = painter;
  const { 0: right, 1: down } = axes;
  // Its edges, along the two axes.
  const firstU = x * right.x + y * right.y - frame.pivotX / pixelsPerCell;
  const firstV = x * down.x + y * down.y - frame.pivotY / pixelsPerCell;
  const lastU = firstU + frame.width / pixelsPerCell;
  const lastV = firstV + frame.height / pixelsPerCell;
  const level = groundHeightAt(board, x, y);
  const isPlain = drawOrder.isPlain(
    firstU * right.x + firstV * down.x,
    firstU * right.y + firstV * down.y,
    lastU * right.x + lastV * down.x,
    lastU * right.y + lastV * down.y,
    level,
  );
  if (isPlain) {
    const at = queue.add(frame, DEPTH.decals + layer);
    queue.colour(at, tintWithAlpha, add);
    for (let corner = 0; corner < 4; corner++) {
      const u = corner === 0 || corner === 3 ? firstU : lastU;
      const v = corner < 2 ? firstV : lastV;
      const gridX = u * right.x + v * down.x;
      const gridY = u * right.y + v * down.y;
      queue.pin(
        at,
        corner,
        projection.worldX(gridX, gridY),
        projection.worldY(gridX, gridY, level),
      );
    }
    return;
  }
  for (let v = Math.round(firstV); v - 0.5 < lastV; v++) {
    for (let u = Math.round(firstU); u - 0.5 < lastU; u++) {
      const column = (u * right.x + v * down.x) | 0;
      const row = (u * right.y + v * down.y) | 0;
      const drop = level - cellAtXY(board, column, row).height;
      if (drop < -DRAPE.rise || drop > DRAPE.drop) continue;
      const u0 = Math.max(firstU - u, -0.5);
      const u1 = Math.min(lastU - u, 0.5);
      const v0 = Math.max(firstV - v, -0.5);
      const v1 = Math.min(lastV - v, 0.5);
      const part = cropped(frame, {
        left: (u + u0 - firstU) / (lastU - firstU),
        top: (v + v0 - firstV) / (lastV - firstV),
        right: (u + u1 - firstU) / (lastU - firstU),
        bottom: (v + v1 - firstV) / (lastV - firstV),
      });
      const at = queue.add(part, drawOrder.decalDepth(column, row, layer));
      queue.colour(at, tintWithAlpha, add);
      for (let corner = 0; corner < 4; corner++) {
        const du = corner === 0 || corner === 3 ? u0 : u1;
        const dv = corner < 2 ? v0 : v1;
        pinOnCell(
          ground,
          at,
          corner,
          column,
          row,
          du * right.x + dv * down.x,
          du * right.y + dv * down.y,
        );
      }
    }
  }
}

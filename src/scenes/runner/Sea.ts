/* eslint-disable @typescript-eslint/no-non-null-assertion -- lists read within bounds on a hot path */
import { lastAnswer } from '../../systems/core/lastAnswer';
import { progress } from '../../systems/core/numbers';
import { noiseAt } from '../../systems/core/random';
import { cosineOf } from '../../systems/runner/track/curve';
import { cropped, type Clip, type Frame } from '../drawing/Clip';
import { WHITE, withAlpha } from '../drawing/colour';
import { QUAD, type QuadQueue } from '../drawing/QuadQueue';
import { wave } from '../drawing/wave';
import { SEA_LEVEL } from './ChaseCamera';
import { RUN_LAYER } from './RunDrawContext';
import type { RunDrawContext } from './RunDrawContext';
import { FULL_LIGHT } from './Vertices';

/**
 * Metres. The sea's texture spans two tiles each way, as a larger quad would visibly warp in
 * perspective.
 */
const TILE = 6;
const DRIFT_A_SECOND = 0.35;
const BEHIND = 18;
/** Metres before a gateway, and after it, over which one region's sea turns into the next. */
const MINGLING = { before: 12, after: 6 };
const GLINT = withAlpha(WHITE, 0.85);

/** A swatch's four tiles, in reading order. */
function tilesOf(swatch: Clip): Frame[] {
  return [0, 0.5].flatMap((top) =>
    [0, 0.5].map((left) =>
      cropped(swatch.still(), { left, top, right: left + 0.5, bottom: top + 0.5 }),
    ),
  );
}

/** The tiles that may be in view. */
interface Span {
  readonly firstColumn: number;
  readonly columns: number;
  readonly firstRow: number;
  readonly rows: number;
}

/** The seas on either side of the nearest join, which are mostly the same. */
interface Seas {
  readonly near: readonly Frame[];
  readonly far: readonly Frame[];
  readonly borderY: number;
  readonly spark: Frame;
}

function seasOf(picture: RunDrawContext): Seas {
  const { retiring, current, next } = picture.track;
  const isJustOver = retiring && retiring.segment.region !== current.region;
  const [before, after] = isJustOver ? [retiring.segment, current] : [current, next];
  return {
    near: tilesOf(picture.regionClip(before.region, 'sea')),
    far: tilesOf(picture.regionClip(after.region, 'sea')),
    borderY: before.region === after.region ? Infinity : after.start.y,
    spark: picture.clip('fx/spark').still(),
  };
}

/** `far` and `near` are the vertices of the tile's left corners. Returns its index in the queue. */
function addTile(
  { vertices, painter: { queue } }: RunDrawContext,
  frame: Frame,
  far: number,
  near: number,
): number {
  const at = queue.add(frame, RUN_LAYER.sea + vertices.depthBetween(far, near + 1));
  vertices.pin(queue, at, far, far + 1, near + 1, near, FULL_LIGHT, FULL_LIGHT);
  return at;
}

/** The next sea shows through more toward a tile's far edge. */
function fadeIn({ words }: QuadQueue, at: number, nearShare: number, farShare: number): void {
  for (let corner = 0; corner < 4; corner++) {
    const tint = at + QUAD.tints + corner;
    words[tint] = withAlpha(words[tint]! & WHITE, corner < 2 ? farShare : nearShare);
  }
}

function drawGlint(
  picture: RunDrawContext,
  frame: Frame,
  vertex: number,
  column: number,
  row: number,
): void {
  const { vertices } = picture;
  const depth = vertices.depthOf(vertex);
  if (-depth > picture.camera.sight) return;
  const metres = wave(picture.now * 2.2 + noiseAt(column, row) * 40) - 0.4;
  if (metres <= 0) return;
  const size = (metres * vertices.scaleOf(vertex)) / frame.width;
  const x = vertices.xOf(vertex);
  const y = vertices.yOf(vertex);
  picture.painter.stamp(frame, x, y, depth + RUN_LAYER.surf, size, size * 0.7, 0, GLINT, 0);
}

/** One layer of tiles that fills the screen, fixed in the world so that it shows the speed. */
export class Sea {
  /** Scratch space for the corners of the tiles: x, y and z. */
  private grid = new Float64Array(0);
  private readonly lastSeas = lastAnswer<Seas>();

  draw(picture: RunDrawContext): void {
    const { camera, painter, air, track } = picture;
    const { focus, width, reach, sine } = camera;
    const horizon = camera.project({
      x: focus.x + reach * sine,
      y: focus.y + reach * cosineOf(sine),
      z: SEA_LEVEL,
    });
    const haze = withAlpha(air.addAt(horizon.depth), 1);
    painter.rectangle(0, 0, width, Math.max(0, horizon.y) + 2, RUN_LAYER.sea - 100, haze);

    // The grid is square to the world, so it is cut to the box that holds the turned camera's view.
    const drift = picture.now * DRIFT_A_SECOND;
    const halfWidth = width / 2 / horizon.scale;
    const firstColumn =
      Math.floor((focus.x - drift - halfWidth + Math.min(0, reach * sine)) / TILE) | 0;
    const columns = Math.ceil((2 * halfWidth + Math.abs(reach * sine)) / TILE) + 1;
    const firstRow = Math.floor((focus.y - BEHIND) / TILE) | 0;
    const rows = Math.ceil((focus.y + reach + halfWidth * Math.abs(sine)) / TILE - firstRow);
    const span = { firstColumn, columns, firstRow, rows };
    this.layCorners(picture, span, drift);
    const inputs = [track.current, track.retiring, painter.art.revision];
    drawTiles(
      picture,
      span,
      this.lastSeas(inputs, () => seasOf(picture)),
    );
  }

  private layCorners(
    { vertices }: RunDrawContext,
    { firstColumn, columns, firstRow, rows }: Span,
    drift: number,
  ): void {
    const corners = (rows + 1) * (columns + 1);
    if (this.grid.length < corners * 3) this.grid = new Float64Array(corners * 6);
    const { grid } = this;
    for (let row = 0, at = 0; row <= rows; row++) {
      for (let column = 0; column <= columns; column++, at += 3) {
        grid[at] = (firstColumn + column) * TILE + drift;
        grid[at + 1] = (firstRow + row) * TILE;
        grid[at + 2] = SEA_LEVEL;
      }
    }
    vertices.put(grid, corners);
  }
}

function drawTiles(
  picture: RunDrawContext,
  { firstColumn, columns, firstRow, rows }: Span,
  seas: Seas,
): void {
  const {
    vertices,
    painter: { queue },
    camera: { reach },
  } = picture;
  for (let row = firstRow, near = 0; row < firstRow + rows; row++, near += columns + 1) {
    const nearShare = progress(row * TILE - seas.borderY, -MINGLING.before, MINGLING.after);
    const farShare = progress((row + 1) * TILE - seas.borderY, -MINGLING.before, MINGLING.after);
    for (let index = 0; index < columns; index++) {
      const d = near + index;
      const a = d + columns + 1;
      if (vertices.areOffScreen(a, a + 1, d + 1, d)) continue;
      if (vertices.depthOf(d) <= -reach && vertices.depthOf(d + 1) <= -reach) continue;
      const column = firstColumn + index;
      const tile = (~row & 1) * 2 + (column & 1);
      if (nearShare < 1) addTile(picture, seas.near[tile]!, a, d);
      if (farShare > 0) fadeIn(queue, addTile(picture, seas.far[tile]!, a, d), nearShare, farShare);
      drawGlint(picture, seas.spark, a, column, row);
    }
  }
}

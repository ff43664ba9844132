import { itemAt } from '../../systems/core/lists';
import { progress } from '../../systems/core/numbers';
import { noiseAt } from '../../systems/core/random';
import { cosineOf } from '../../systems/runner/track/curve';
import type { Frame } from '../drawing/Clip';
import type { Corners } from '../drawing/Painter';
import type { Projected } from '../drawing/Particles';
import { SEA_LEVEL } from './ChaseCamera';
import { LAYER } from './Picture';
import type { Picture } from './Picture';

/** Metres. A swatch is spread over two tiles each way, which keeps its perspective true enough. */
const TILE = 6;
const DRIFT_A_SECOND = 0.35;
const BEHIND = 18;
/** Metres before a gateway, and after it, over which one region's sea turns into the next. */
const MINGLING = { before: 12, after: 6 };

/** The seas on either side of the nearest join, which are mostly the same. */
interface Seas {
  readonly near: Frame;
  readonly far: Frame;
  readonly borderY: number;
}

function seasOf(picture: Picture): Seas {
  const { retiring, current, next } = picture.track;
  const isJustOver = retiring && retiring.segment.region !== current.region;
  const [before, after] = isJustOver ? [retiring.segment, current] : [current, next];
  return {
    near: picture.regionClip(before.region, 'sea').still(),
    far: picture.regionClip(after.region, 'sea').still(),
    borderY: before.region === after.region ? Infinity : after.start.y,
  };
}

function isInView({ camera }: Picture, { 0: a, 1: b, 2: c, 3: d }: Corners<Projected>): boolean {
  return (
    Math.max(a.x, b.x, c.x, d.x) > 0 &&
    Math.min(a.x, b.x, c.x, d.x) < camera.width &&
    Math.max(c.y, d.y) > 0 &&
    Math.min(a.y, b.y) < camera.height &&
    Math.max(c.depth, d.depth) > -camera.reach
  );
}

function drawTile(
  picture: Picture,
  seas: Seas,
  corners: Corners<Projected>,
  column: number,
  row: number,
): void {
  const left = (column & 1) / 2;
  const top = (~row & 1) / 2;
  const crop = { left, top, right: left + 0.5, bottom: top + 0.5 };
  const { tint, add } = picture.air.over(corners);
  const nearShare = progress(row * TILE - seas.borderY, -MINGLING.before, MINGLING.after);
  const farShare = progress((row + 1) * TILE - seas.borderY, -MINGLING.before, MINGLING.after);
  if (nearShare < 1) picture.surface(seas.near, corners, LAYER.sea, { tint, add, crop });
  if (farShare > 0) {
    const alpha = [farShare, farShare, nearShare, nearShare] as const;
    picture.surface(seas.far, corners, LAYER.sea, { tint, add, crop, alpha });
  }

  const glint = Math.sin(picture.now * 2.2 + noiseAt(column, row) * 40) - 0.4;
  if (glint <= 0 || -corners[0].depth > picture.camera.sight) return;
  const style = { layer: LAYER.surf, alpha: 0.85, scaleY: 0.7 };
  picture.effect(picture.clip('fx/spark').still(), corners[0], glint, style);
}

/** One layer of tiles that fills the screen, fixed in the world so that it shows the speed. */
export function drawSea(picture: Picture): void {
  const { camera, painter, air } = picture;
  const { focus, width, reach, sine } = camera;
  const horizon = camera.project({
    x: focus.x + reach * sine,
    y: focus.y + reach * cosineOf(sine),
    z: SEA_LEVEL,
  });
  const haze = { tint: air.addAt(horizon.depth) };
  painter.rectangle(0, 0, width, Math.max(0, horizon.y) + 2, LAYER.sea - 100, haze);

  // The grid is square to the world, so it is cut to the box that holds the turned camera's view.
  const drift = picture.now * DRIFT_A_SECOND;
  const halfWidth = width / 2 / horizon.scale;
  const firstColumn = Math.floor((focus.x - drift - halfWidth + Math.min(0, reach * sine)) / TILE);
  const columns = Math.ceil((2 * halfWidth + Math.abs(reach * sine)) / TILE) + 1;
  const firstRow = Math.floor((focus.y - BEHIND) / TILE);
  const lastRow = (focus.y + reach + halfWidth * Math.abs(sine)) / TILE;
  const lineAt = (row: number): Projected[] => {
    const line = [];
    for (let column = firstColumn; column <= firstColumn + columns; column++) {
      line.push(camera.projectAt(column * TILE + drift, row * TILE, SEA_LEVEL));
    }
    return line;
  };

  const seas = seasOf(picture);
  let near = lineAt(firstRow);
  for (let row = firstRow; row < lastRow; row++) {
    const far = lineAt(row + 1);
    for (let index = 0; index < columns; index++) {
      const corners = [
        itemAt(far, index),
        itemAt(far, index + 1),
        itemAt(near, index + 1),
        itemAt(near, index),
      ] as const;
      if (isInView(picture, corners)) drawTile(picture, seas, corners, firstColumn + index, row);
    }
    near = far;
  }
}

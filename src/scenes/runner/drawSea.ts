import { itemAt } from '../../systems/core/lists';
import { progress } from '../../systems/core/numbers';
import { noiseAt } from '../../systems/core/random';
import { cosineOf } from '../../systems/runner/track/curve';
import type { Corners } from '../drawing/Painter';
import type { Projected } from '../drawing/Particles';
import { SEA_LEVEL } from './ChaseCamera';
import { LAYER } from './Picture';
import type { Picture } from './Picture';

/** A swatch is spread over two tiles each way, which keeps its perspective true enough. */
const TILE = 6;
const DRIFT = 0.35;
const BEHIND = 18;
/** Metres over which one region's sea turns into the next. */
const MINGLING = 12;

function isOnScreen(corners: Corners<Projected>, width: number, height: number): boolean {
  return (
    corners.some(({ x }) => x > 0) &&
    corners.some(({ x }) => x < width) &&
    corners.some(({ y }) => y > 0) &&
    corners.some(({ y }) => y < height)
  );
}

function drawGlint(picture: Picture, at: Projected, luck: number): void {
  const flash = Math.sin(picture.now * 2.2 + luck * 40);
  if (flash < 0.3 || luck < 0.4 || -at.depth > picture.camera.sight) return;
  const style = { layer: LAYER.surf, alpha: 0.85, scaleY: 0.7 };
  picture.effect(picture.clip('fx/spark').still(), at, flash - 0.3, style);
}

/** One layer of tiles that fills the screen, fixed in the world so that it shows the speed. */
export function drawSea(picture: Picture): void {
  const { camera, track, air, now } = picture;
  const { focus, width, height, reach } = camera;
  const border =
    track.retiring?.segment.region === track.current.region || !track.retiring
      ? track.next
      : track.current;
  const before = border === track.next ? track.current : (track.retiring?.segment ?? border);
  const nearSea = picture.regionClip(before.region, 'sea').still();
  const farSea = picture.regionClip(border.region, 'sea').still();

  const drift = now * DRIFT;
  const horizon = camera.project({
    x: focus.x + reach * camera.sine,
    y: focus.y + reach * cosineOf(camera.sine),
    z: SEA_LEVEL,
  });
  const haze = { tint: air.addAt(horizon.depth) };
  picture.painter.rectangle(0, 0, width, Math.max(0, horizon.y) + 2, LAYER.sea - 100, haze);
  const halfWidth = width / 2 / horizon.scale;
  const swing = Math.abs(camera.sine);
  const firstColumn = Math.floor((focus.x - drift - halfWidth - reach * swing) / TILE);
  const columns = Math.ceil((2 * (halfWidth + reach * swing)) / TILE) + 2;
  const lineAt = (row: number): Projected[] =>
    Array.from({ length: columns + 1 }, (_, column) =>
      camera.project({ x: (firstColumn + column) * TILE + drift, y: row * TILE, z: SEA_LEVEL }),
    );

  const firstRow = Math.floor((focus.y - BEHIND) / TILE);
  let near = lineAt(firstRow);
  for (let row = firstRow; row * TILE < focus.y + reach + halfWidth * swing; row++) {
    const far = lineAt(row + 1);
    const share = (line: number): number =>
      progress(line * TILE - border.start.y, -MINGLING, MINGLING / 2);
    const [nearShare, farShare] = nearSea === farSea ? [0, 0] : [share(row), share(row + 1)];
    for (let index = 0; index < columns; index++) {
      const corners = [
        itemAt(far, index),
        itemAt(far, index + 1),
        itemAt(near, index + 1),
        itemAt(near, index),
      ] as const;
      const isLost = corners.every(({ depth }) => -depth > reach);
      if (isLost || !isOnScreen(corners, width, height)) continue;
      const [left, top] = [((firstColumn + index) & 1) / 2, (~row & 1) / 2];
      const paint = {
        ...air.over(corners),
        crop: { left, top, right: left + 0.5, bottom: top + 0.5 },
      };
      if (nearShare < 1) picture.surface(nearSea, corners, LAYER.sea, paint);
      if (farShare > 0) {
        const alpha = [farShare, farShare, nearShare, nearShare] as const;
        picture.surface(farSea, corners, LAYER.sea, { ...paint, alpha });
      }
      drawGlint(picture, corners[0], noiseAt(firstColumn + index, row));
    }
    near = far;
  }
}

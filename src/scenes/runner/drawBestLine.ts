import { RUN_LAYER } from './RunDrawContext';
import type { RunDrawContext } from './RunDrawContext';
import { ROAD_EDGE, ROAD_SIDES } from './strip';

const SQUARES = 12;
const SQUARE = (2 * ROAD_EDGE) / SQUARES;
const GOLD = 0xffc93c;

export function drawChequers(picture: RunDrawContext, distance: number): void {
  const alpha = picture.air.clearnessAt(picture.distance - distance);
  const white = picture.clip('fx/white').still();
  for (let square = 0; square < SQUARES * 2; square++) {
    const [column, row] = [square % SQUARES, Math.floor(square / SQUARES)];
    const x = (column + 0.5) * SQUARE - ROAD_EDGE;
    const corners = picture.patch(
      { distance: distance + row * SQUARE, x, height: 0 },
      SQUARE,
      SQUARE,
    );
    const tint = (column + row) % 2 ? GOLD : 0xffffff;
    picture.surface(white, corners, RUN_LAYER.marks, { tint, alpha: alpha * 0.85 });
  }
}

/** A chequered line across the road at the player's farthest run. */
export function drawBestLine(picture: RunDrawContext, distance: number): void {
  const ahead = distance - picture.distance;
  if (distance === 0 || ahead > picture.camera.reach || ahead < -picture.camera.behind) return;
  const alpha = picture.air.clearnessAt(-ahead);
  drawChequers(picture, distance);
  for (const side of ROAD_SIDES) {
    const at = picture.onRoad(
      distance,
      side * (ROAD_EDGE + 0.3),
      1.2 + 0.15 * Math.sin(picture.now * 5),
    );
    picture.effect(picture.clip('fx/glow').still(), at, 2.6, { tint: 0xffffff, alpha });
    picture.effect(picture.clip('fx/star').still(), at, 1.1, {
      tint: GOLD,
      alpha,
      rotation: side * picture.now,
    });
  }
}

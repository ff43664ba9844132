import { graphics } from '../../platform/presentation';
import { progress, wrap } from '../../systems/core/numbers';
import { noiseAt } from '../../systems/core/random';
import { withAlpha } from '../drawing/colour';
import { LAYER } from './Picture';
import type { Picture } from './Picture';
import { REGION_LOOKS } from './regionLooks';

/** Metres. Motes fill a box that wraps round the camera, so none is ever made or freed. */
const BOX = { width: 26, length: 30, height: 7, behind: 6 };
const STREAKS = 14;

/** Where each starts in the box. */
const MOTES = Array.from({ length: 34 }, (_, mote) => ({
  x: noiseAt(mote, 0) * BOX.width,
  y: noiseAt(mote, 1) * BOX.length,
  z: noiseAt(mote, 2) * BOX.height,
}));

/** Petals, embers or snow. */
export function drawMotes(picture: Picture): void {
  const { camera, vertices, painter, now } = picture;
  const { focus } = camera;
  const { clip, tint, size, rise } = REGION_LOOKS[picture.track.current.region].motes;
  const frame = picture.clip(clip).still();
  const count = MOTES.length * graphics.peek().particleShare;
  vertices.reserve(1);
  for (let mote = 0, start = MOTES[0]; start && mote < count; start = MOTES[++mote]) {
    const turn = now * 2 + mote;
    const east = wrap(start.x + now + Math.sin(turn) * 0.4 - focus.x, BOX.width);
    const north = wrap(start.y - focus.y, BOX.length);
    const up = wrap(start.z + now * rise, BOX.height);
    vertices.put(0, focus.x + east - BOX.width / 2, focus.y + north - BOX.behind, focus.z + up - 1);
    const alpha =
      progress(north, BOX.length, BOX.length - 8) *
      Math.sqrt(Math.sin((up / BOX.height) * Math.PI));
    const scale = (size * vertices.scaleOf(0)) / frame.width;
    const x = vertices.xOf(0);
    const y = vertices.yOf(0);
    painter.stamp(frame, x, y, vertices.depthOf(0), scale, scale, turn, withAlpha(tint, alpha), 0);
  }
}

/** Lines that rush down the sides of the screen. `strength` runs from 0 to 1. */
export function drawSpeedLines(picture: Picture, strength: number): void {
  if (strength < 0.02) return;
  for (let streak = 0; streak < STREAKS; streak++) {
    const lap = picture.now * 2.6 + noiseAt(streak, 3);
    const x = (streak % 2 ? 1 : -1) * (3.4 + noiseAt(streak, Math.floor(lap)) * 5);
    const ahead = 16 - (lap % 1) * 22;
    const head = picture.onRoad(picture.distance + ahead, x, 2);
    const tail = picture.onRoad(picture.distance + ahead + 5, x, 2);
    const alpha = strength * 0.7 * progress(lap % 1, 0, 0.3);
    picture.painter.line(head, tail, head.scale * 0.07, LAYER.screen, {
      alpha: [alpha, 0, 0, alpha],
    });
  }
}

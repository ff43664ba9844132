/* eslint-disable @typescript-eslint/no-non-null-assertion -- lists read within bounds on a hot path */
import { graphics } from '../../platform/presentation';
import { progress } from '../../systems/core/numbers';
import { noiseAt } from '../../systems/core/random';
import { withAlpha } from '../drawing/colour';
import { wave } from '../drawing/wave';
import { RUN_LAYER } from './RunDrawContext';
import type { RunDrawContext } from './RunDrawContext';
import { REGION_LOOKS } from '../../app/runner/looks/regions';

/** Metres. Motes fill a box that wraps round the camera, so none is ever made or freed. */
const BOX = { width: 26, length: 30, height: 7, behind: 6 };
const STREAKS = 14;

/** Where each starts in the box. */
const MOTES = Array.from({ length: 34 }, (_, mote) => ({
  x: noiseAt(mote, 0) * BOX.width,
  y: noiseAt(mote, 1) * BOX.length,
  z: noiseAt(mote, 2) * BOX.height,
}));

/** Scratch space for where they are now: x, y and z. */
const spots = new Float64Array(MOTES.length * 3);

/** Where a place falls in a span that repeats. */
function within(metres: number, span: number): number {
  return metres - Math.floor(metres / span) * span;
}

/** Petals, embers or snow. */
export function drawMotes(picture: RunDrawContext): void {
  const { camera, vertices, painter, now } = picture;
  const { x, y, z } = camera.focus;
  const { clip, tint, size, rise } = REGION_LOOKS[picture.track.current.region].motes;
  const frame = picture.clip(clip).still();
  const count = Math.ceil(MOTES.length * graphics.peek().particleShare);
  const west = x - BOX.width / 2;
  const south = y - BOX.behind;
  const floor = z - 1;
  for (let mote = 0; mote < count; mote++) {
    const start = MOTES[mote]!;
    spots[mote * 3] = west + within(start.x + now + wave(now * 2 + mote) * 0.4 - x, BOX.width);
    spots[mote * 3 + 1] = south + within(start.y - y, BOX.length);
    spots[mote * 3 + 2] = floor + within(start.z + now * rise, BOX.height);
  }
  vertices.put(spots, count);
  for (let mote = 0; mote < count; mote++) {
    const alpha =
      progress(spots[mote * 3 + 1]! - south, BOX.length, BOX.length - 8) *
      Math.sqrt(Math.abs(wave(((spots[mote * 3 + 2]! - floor) / BOX.height) * Math.PI)));
    const scale = (size * vertices.scaleOf(mote)) / frame.width;
    painter.stamp(
      frame,
      vertices.xOf(mote),
      vertices.yOf(mote),
      vertices.depthOf(mote),
      scale,
      scale,
      now * 2 + mote,
      withAlpha(tint, alpha),
      0,
    );
  }
}

/** Lines that rush down the sides of the screen. `strength` runs from 0 to 1. */
export function drawSpeedLines(picture: RunDrawContext, strength: number): void {
  if (strength < 0.02) return;
  for (let streak = 0; streak < STREAKS; streak++) {
    const lap = picture.now * 2.6 + noiseAt(streak, 3);
    const x = (streak % 2 ? 1 : -1) * (3.4 + noiseAt(streak, Math.floor(lap)) * 5);
    const passed = within(lap, 1);
    const ahead = 16 - passed * 22;
    const head = picture.onRoad(picture.distance + ahead, x, 2);
    const tail = picture.onRoad(picture.distance + ahead + 5, x, 2);
    const alpha = strength * 0.7 * progress(passed, 0, 0.3);
    picture.painter.line(head, tail, head.scale * 0.07, RUN_LAYER.screen, {
      alpha: [alpha, 0, 0, alpha],
    });
  }
}

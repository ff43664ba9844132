import { graphics } from '../../platform/presentation';
import { progress, wrap } from '../../systems/core/numbers';
import { noiseAt } from '../../systems/core/random';
import { LAYER } from './Picture';
import type { Picture } from './Picture';
import { REGION_LOOKS } from './regionLooks';

const MOTES = 34;
/** Metres. Motes fill a box that wraps round the camera, so none is ever made or freed. */
const BOX = { width: 26, length: 30, height: 7, behind: 6 };
const STREAKS = 14;

/** Petals, embers or snow. */
export function drawMotes(picture: Picture): void {
  const { camera, now } = picture;
  const { focus } = camera;
  const { clip, tint, size, rise } = REGION_LOOKS[picture.track.current.region].motes;
  const frame = picture.clip(clip).still();
  for (let mote = 0; mote < MOTES * graphics.peek().particleShare; mote++) {
    const east = wrap(
      noiseAt(mote, 0) * BOX.width + now + Math.sin(now * 2 + mote) * 0.4 - focus.x,
      BOX.width,
    );
    const north = wrap(noiseAt(mote, 1) * BOX.length - focus.y, BOX.length);
    const up = wrap(noiseAt(mote, 2) * BOX.height + now * rise, BOX.height);
    const at = camera.project({
      x: focus.x + east - BOX.width / 2,
      y: focus.y + north - BOX.behind,
      z: focus.z + up - 1,
    });
    const alpha =
      progress(north, BOX.length, BOX.length - 8) * Math.sin((up / BOX.height) * Math.PI) ** 0.5;
    picture.effect(frame, at, size, { tint, alpha, rotation: now * 2 + mote });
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

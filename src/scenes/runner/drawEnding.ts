import { lerp, progress } from '../../systems/core/numbers';
import type { Spot } from '../../systems/runner/elements/elements';
import type { RunEnding } from '../../systems/runner/ending';
import type { Run } from '../../systems/runner/run';
import { pointAt } from '../../systems/runner/track/trackGenerator';
import { SEA_LEVEL } from './ChaseCamera';
import { heroClip } from './heroPose';
import { RUN_LAYER, type RunDrawContext } from './RunDrawContext';

type Scene = (picture: RunDrawContext, run: Run, spot: Spot, seconds: number) => void;

/** The hero hangs in the air for this long before noticing. */
const HANG_SECONDS = 0.28;
const PLUNGE_SECONDS = 0.45;
export const SPLASH_SECONDS = HANG_SECONDS + PLUNGE_SECONDS;

function drawStars(picture: RunDrawContext, { distance, x, height }: Spot, seconds: number): void {
  for (let star = 0; star < 4; star++) {
    const angle = seconds * 5 + (star * Math.PI) / 2;
    const at = picture.onRoad(distance + Math.sin(angle) * 0.6, x + Math.cos(angle) * 0.8, height);
    picture.effect(picture.clip('fx/star').still(), at, 0.42, {
      tint: 0xffd84a,
      rotation: angle,
      layer: 5,
    });
  }
}

/** Sticks flat for a moment, flies back, bounces, and lies seeing stars. */
const crash: Scene = (picture, run, { distance, x, height }, seconds) => {
  const flight = progress(seconds, 0.12, 0.5);
  const hop =
    Math.sin(flight * Math.PI) * 1.2 + Math.sin(progress(seconds, 0.5, 0.72) * Math.PI) * 0.3;
  const back = distance - flight * 0.9;
  const at = picture.onRoad(back, x, lerp(height, 0, flight) + hop);
  picture.stand(heroClip(picture, run, 'bowled').played(flight), at, 'hero', { layer: 1 });
  picture.shadow(picture.onRoad(back - flight * 0.4, x, 0), 2.2);
  if (flight === 1) drawStars(picture, { distance: back - 0.9, x, height: 1.1 }, seconds);
};

const fall: Scene = (picture, run, { distance, x }, seconds) => {
  const plunge = progress(seconds, HANG_SECONDS, SPLASH_SECONDS);
  if (plunge === 1) return;
  const depth = plunge * plunge * (SEA_LEVEL - pointAt(picture.track, distance).z);
  const at = picture.onRoad(distance + 0.6 * progress(seconds, 0, HANG_SECONDS), x, depth - 0.3);
  picture.stand(heroClip(picture, run, 'flail').looped(seconds * 7), at, 'hero', {
    layer: plunge > 0.15 ? RUN_LAYER.pit : 1,
    rotation: plunge * 2.5,
    scale: 1 - plunge * 0.35,
    alpha: progress(plunge, 1, 0.8),
  });
  if (plunge === 0) {
    const above = picture.onRoad(distance + 0.6, x, 3.2);
    picture.painter.glyphs('!', above.x, above.y, RUN_LAYER.screen, {
      scale: above.scale / 36,
      tint: 0xffd84a,
    });
  }
};

/** The horde piles on, in a cloud of dust. */
const caught: Scene = (picture, run, spot, seconds) => {
  const { distance, x } = spot;
  const jolt = Math.sin(seconds * 17);
  const at = picture.onRoad(
    distance,
    x + jolt * 0.15,
    0.5 * Math.abs(Math.sin(seconds * 7)) + progress(seconds, 0.1, 0.4),
  );
  picture.stand(heroClip(picture, run, 'flail').looped(seconds * 6), at, 'hero', {
    layer: 1,
    rotation: jolt * 0.3,
  });
  for (let puff = 0; puff < 7; puff++) {
    const angle = puff * 0.9 + seconds * 2;
    const size = progress(seconds, 0.1, 0.35) * (1.3 + 0.3 * Math.sin(seconds * 15 + puff * 2));
    const where = picture.onRoad(distance + Math.sin(angle) * 0.5, x + Math.cos(angle) * 0.9, 0.5);
    picture.effect(picture.clip('fx/puff').still(puff), where, size, {
      tint: 0xfff3da,
      layer: 1.6,
      rotation: angle,
    });
  }
  if (seconds > 0.3) drawStars(picture, { ...spot, height: 3.2 }, seconds);
};

const SCENES: Readonly<Record<RunEnding['how'], Scene>> = { crash, fall, caught };

export function drawEnding(picture: RunDrawContext, run: Run, spot: Spot, seconds: number): void {
  if (run.ending) SCENES[run.ending.how](picture, run, spot, seconds);
}

import { RUN_IN } from '../../systems/runner/arrival';
import type { Run } from '../../systems/runner/run';
import { bannerFrames } from '../drawing/bannerFrames';
import type { Projected } from '../drawing/Particles';
import { HERO_LAYER } from './heroPose';
import type { RunDrawContext } from './RunDrawContext';

const SIZE = 0.6;
/** In metres on the screen from the hero's feet to the pole's foot, and radians from upright. */
const UPRIGHT = { left: 0.16, up: 0.62, tilt: -0.42 };
const SLIDING = { left: 0.3, up: 0.2, tilt: -1.05 };

/** The player's banner, small, on the runner's back. It flies to the left, clear of the weapon and the lane ahead. */
export function drawPennant(
  picture: RunDrawContext,
  run: Run,
  feet: Projected,
  lean: number,
): void {
  const { left, up, tilt } = run.body.slide > 0 ? SLIDING : UPRIGHT;
  const isFacingUs = run.tick > (run.arrivedAt ?? Infinity) + RUN_IN.ticks;
  for (const frame of bannerFrames(picture.painter.art, picture.now * 2.6)) {
    const at = {
      ...feet,
      x: feet.x + (up * Math.sin(lean) - left) * feet.scale,
      y: feet.y - up * feet.scale,
    };
    picture.stand(frame, at, 'hero', {
      layer: HERO_LAYER + (isFacingUs ? -0.01 : 0.01),
      rotation: lean + tilt,
      scale: SIZE,
      scaleX: -1,
    });
  }
}

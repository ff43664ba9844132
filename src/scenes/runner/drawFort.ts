import { progress } from '../../systems/core/numbers';
import type { Run } from '../../systems/runner/run';
import { finishLineOf } from '../../systems/runner/track/finish';
import { bannerFrames } from '../drawing/bannerFrames';
import type { Frame } from '../drawing/Clip';
import { FARTHEST } from './ChaseCamera';
import { drawChequers } from './drawBestLine';
import type { RunDrawContext } from './RunDrawContext';
import { ROAD_SIDES } from './strip';

/** Ticks after the finish over which the doors swing to. */
export const DOORS_SHUT = { from: 8, to: 26 };
/** Metres from the gate. */
const KEEP_AT = 14;
const STANDARDS_AT = [-11, -7, -3, 8];
/** Where those who were rescued stand to cheer: metres right of the middle, and inside the gate. */
const CROWD = [
  [-1.9, 5.2],
  [1.9, 5.4],
  [-3.3, 6.9],
  [3.3, 7.1],
  [-1.5, 8],
] as const;

/** In metres of the gatehouse's picture: from its middle to each tower, and up to a pole's foot. */
const POLE_FOOT = { across: 4.2, up: 3.7 };

/** The player's banner flies in over the gate from both of its towers. */
function drawGateBanners(picture: RunDrawContext, gate: number): void {
  const foot = picture.onRoad(gate, 0, 0);
  for (const side of ROAD_SIDES) {
    const at = {
      ...foot,
      x: foot.x + side * POLE_FOOT.across * foot.scale,
      y: foot.y - POLE_FOOT.up * foot.scale,
    };
    for (const frame of bannerFrames(picture.painter.art, picture.now * 1.5 + side * 0.2))
      picture.stand(frame, at, 'actor', { scale: 1.3, scaleX: -side, layer: -0.01 });
  }
}

/** The finish of a road: the gate, the keep beyond it, and the welcome. */
export function drawFort(picture: RunDrawContext, run: Run): void {
  const gate = finishLineOf(run.track);
  if (gate - picture.distance > FARTHEST) return;
  const { now } = picture;
  const stand = (frame: Frame, beyond: number, x = 0): void =>
    picture.stand(frame, picture.onRoad(gate + beyond, x, 0), 'actor', { scaleX: x < 0 ? -1 : 1 });
  const sinceFinish = run.tick - (run.arrivedAt ?? Infinity);

  drawChequers(picture, gate - 1);
  stand(picture.clip('run/fort/keep').still(), KEEP_AT);
  stand(
    picture.clip('run/fort/doors').played(progress(sinceFinish, DOORS_SHUT.from, DOORS_SHUT.to)),
    0.1,
  );
  stand(picture.clip('run/fort/gatehouse').still(), 0);
  drawGateBanners(picture, gate);
  for (const beyond of STANDARDS_AT) {
    const frame = picture.clip('run/fort/standard').looped(now * 1.5 + beyond * 0.3);
    for (const side of ROAD_SIDES) stand(frame, beyond, side * (beyond < 0 ? 3.5 : 5.5));
  }
  if (sinceFinish < 0) return;
  CROWD.slice(0, run.cargo.survivor).forEach(([x, beyond], index) => {
    const at = picture.onRoad(gate + beyond, x, 0);
    const scale = 0.9 * progress(sinceFinish - index * 5, 20, 28);
    picture.stand(picture.clip('run/fort/survivor').looped(now * 2 + index * 0.37), at, 'hero', {
      scale,
    });
    picture.shadow(at, 1.4 * scale);
  });
}

import { RUN_STATUS_LOOKS } from '../../app/runner/looks/powerUps';
import { GHOST_COLOURS } from '../../app/runner/looks/runners';
import { isMotionReduced } from '../../platform/presentation';
import { itemAt } from '../../systems/core/lists';
import { lerp } from '../../systems/core/numbers';
import { isRunStatus } from '../../systems/runner/content/effects';
import { runStats } from '../../systems/runner/effects/stats';
import type { Spot } from '../../systems/runner/elements/elements';
import { floorHeightAt } from '../../systems/runner/elements/floor';
import { STRIKE_TICKS } from '../../systems/runner/hero/body';
import { laneAt } from '../../systems/runner/lanes';
import type { Run } from '../../systems/runner/run';
import { segmentAt } from '../../systems/runner/track/trackGenerator';
import type { Frame } from '../drawing/Clip';
import type { Projected } from '../drawing/Particles';
import { aurasShown, drawAura } from './drawAura';
import { drawPennant } from './drawPennant';
import { CHEST, HERO_LAYER, heroClip, heroFrame, shownRunner } from './heroPose';
import type { RunDrawContext } from './RunDrawContext';
import type { SquashAndLean } from './SquashAndLean';

/** A little under life size, so that the helmet hides less of the road. */
const HERO_SIZE = 0.92;

function drawShadow(picture: RunDrawContext, { distance, x, height }: Spot, alpha: number): void {
  const floor = floorHeightAt(segmentAt(picture.track, distance), distance, laneAt(x));
  if (floor >= 0)
    picture.shadow(
      picture.onRoad(distance, x, floor),
      1.7 / (1 + Math.max(0, height - floor) * 0.2),
      alpha,
    );
}

function drawDiveStreaks(picture: RunDrawContext, { distance, x, height }: Spot): void {
  for (const [across, length] of [
    [-0.55, 1.6],
    [0, 2.4],
    [0.55, 1.8],
  ] as const) {
    const at = (above: number): Projected =>
      picture.onRoad(distance, x + across, height + 1.4 + above);
    const foot = at(0);
    picture.painter.line(foot, at(length), foot.scale * 0.11, foot.depth, {
      tint: 0xffffff,
      alpha: 0.9,
    });
  }
}

function drawMissile(
  picture: RunDrawContext,
  frame: Frame,
  flown: number,
  reach: number,
  { distance, x, height }: Spot,
): void {
  const at = (share: number): Projected =>
    picture.onRoad(distance + lerp(1.5, reach, share), x, height + CHEST);
  const [tail, tip] = [at(flown * 0.4 - 0.1), at(flown)];
  picture.painter.line(tail, tip, tip.scale * 0.16, tip.depth, { tint: 0xfff6c8, alpha: 0.75 });
  const rotation = Math.atan2(tip.x - tail.x, tail.y - tip.y);
  picture.stand(frame, tip, 'hero', { rotation, layer: 1 });
}

function drawStrike(picture: RunDrawContext, run: Run, spot: Spot): void {
  const { body } = run;
  if (body.strike === 0) return;
  const { distance, x, height } = spot;
  const swung = 1 - body.strike / STRIKE_TICKS;
  const { strike } = shownRunner(picture, run);
  if (strike.kind === 'missile') {
    const missile = picture.clip(strike.clip).still();
    drawMissile(picture, missile, Math.sqrt(swung), runStats(run).fellReach, spot);
    return;
  }
  if (strike.ring !== undefined) {
    const style = { tint: strike.ring, scaleY: 0.65, alpha: 1 - swung * swung };
    const ahead = picture.onRoad(distance + 2, x, height);
    picture.effect(picture.clip('fx/ring').still(), ahead, lerp(1, 3.2, swung), style);
  }
  const at = picture.onRoad(distance + 0.8, x, height + CHEST);
  const frame = picture.clip('fx/slash').played(swung);
  picture.painter.sprite(frame, at.x, at.y, at.depth, {
    scale: at.scale / 38,
    rotation: -Math.PI / 2,
    scaleY: -1,
  });
}

/** The colour that a status adds to the hero. With reduced motion it is steady. */
function flickerOf({ effects }: Run): number {
  for (const { id, left = 0 } of effects) {
    if (left > 0 && isRunStatus(id) && (left % 8 >= 4 || isMotionReduced.peek()))
      return RUN_STATUS_LOOKS[id].flicker;
  }
  return 0;
}

export function drawHero(
  picture: RunDrawContext,
  run: Run,
  spot: Spot,
  squashAndLean: SquashAndLean,
  blend: number,
): void {
  const squash = squashAndLean.squashAt(blend);
  const lean = squashAndLean.leanAt(blend);
  const feet = picture.onRoad(spot.distance, spot.x, spot.height);
  picture.stand(heroFrame(picture, run), feet, 'hero', {
    layer: HERO_LAYER,
    rotation: lean,
    scale: HERO_SIZE,
    scaleX: 1 + squash,
    scaleY: 1 - squash,
    add: flickerOf(run),
  });
  drawPennant(picture, run, feet, lean);
  drawShadow(picture, spot, 0.42);
  if (squashAndLean.isDiving) drawDiveStreaks(picture, spot);
  drawStrike(picture, run, spot);
  for (const kind of aurasShown(run)) drawAura(picture, kind, spot);
}

/** A pale copy of the hero, which ends sat where its run did. */
export function drawRival(picture: RunDrawContext, run: Run, spot: Spot, place: number): void {
  const ahead = spot.distance - picture.distance;
  if (ahead < -picture.camera.behind || ahead > picture.camera.reach) return;
  const frame = run.ending ? heroClip(picture, run, 'bowled').played(1) : heroFrame(picture, run);
  picture.follow(segmentAt(run.track, spot.distance));
  const at = picture.onRoad(spot.distance, spot.x, Math.max(0, spot.height));
  picture.follow();
  picture.stand(frame, at, 'hero', {
    tint: 0x8890c0,
    add: itemAt(GHOST_COLOURS, place),
    alpha: 0.62,
    scale: HERO_SIZE,
  });
}

import { isMotionReduced } from '../../platform/presentation';
import { lerp } from '../../systems/core/numbers';
import { findEffect } from '../../systems/effects/held';
import { POWER_UP_WARNING_TICKS, type PowerUp } from '../../systems/runner/content/powerUps';
import { runStats } from '../../systems/runner/effects/stats';
import type { Spot } from '../../systems/runner/elements/elements';
import { floorHeightAt } from '../../systems/runner/elements/floor';
import { STRIKE_TICKS } from '../../systems/runner/hero/body';
import { laneAt } from '../../systems/runner/lanes';
import { activePowerUps } from '../../systems/runner/powerUps';
import type { Run } from '../../systems/runner/run';
import { segmentAt } from '../../systems/runner/track/trackGenerator';
import type { Projected } from '../drawing/Particles';
import { cowave, wave } from '../drawing/wave';
import { POWER_UP_TINTS } from './drawPickups';
import { heroClip, heroFrame } from './heroPose';
import { RUN_LAYER, type RunDrawContext } from './RunDrawContext';
import type { SquashAndLean } from './SquashAndLean';

/** Ahead of anything level with the hero, so that what is jumped never covers the jumper. */
const HERO_LAYER = 0.7;
const CHEST = 1;
/** A little under life size, so that the helmet hides less of the road. */
const HERO_SIZE = 0.92;

/** What each power-up draws round the hero. */
const AURAS: Readonly<
  Record<PowerUp, (picture: RunDrawContext, spot: Spot, tint: number) => void>
> = {
  shield(picture, { distance, x, height }, tint) {
    const wobble = 1 + 0.03 * wave(picture.now * 9);
    const at = picture.onRoad(distance, x, height + CHEST);
    picture.effect(picture.clip('run/bubble').still(), at, 2.5 * wobble, { tint, layer: 1 });
  },
  magnet(picture, { distance, x, height }, tint) {
    for (const delay of [0, 0.5]) {
      const drawnIn = (picture.now * 1.4 + delay) % 1;
      const style = {
        tint,
        layer: RUN_LAYER.marks + 70,
        scaleY: 0.65,
        alpha: wave(drawnIn * Math.PI) * 0.7,
      };
      picture.effect(
        picture.clip('fx/ring').still(),
        picture.onRoad(distance, x, height),
        4.4 - drawnIn * 3.4,
        style,
      );
    }
  },
  double(picture, { distance, x, height }) {
    for (const half of [0, Math.PI]) {
      const angle = picture.now * 5 + half;
      const at = picture.onRoad(distance + wave(angle), x + cowave(angle), height + CHEST);
      picture.stand(picture.clip('run/gold-gem').looped(picture.now * 2), at, 'actor', {
        scale: 0.45,
        layer: HERO_LAYER,
      });
    }
  },
  dash(picture, { distance, x, height }, tint) {
    const at = picture.onRoad(distance, x, height + CHEST);
    picture.effect(picture.clip('fx/glow').still(), at, 4.6, { tint });
    const bow = picture.onRoad(distance + 0.5, x, height + CHEST);
    const style = {
      tint: 0xfff0a0,
      rotation: -Math.PI / 2,
      alpha: 0.7 + 0.3 * wave(picture.now * 40),
    };
    picture.effect(picture.clip('fx/slash').played(0.3), bow, 1.6, style);
  },
  wings(picture, { distance, x, height }) {
    const at = picture.onRoad(distance, x, height + CHEST);
    picture.stand(picture.clip('run/wings').looped(picture.now * 3), at, 'actor', {
      layer: HERO_LAYER - 0.1,
    });
  },
};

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

function drawArrow(
  picture: RunDrawContext,
  flown: number,
  reach: number,
  { distance, x, height }: Spot,
): void {
  const frame = picture.painter.art.optionalClip('run/ranger/arrow')?.still();
  if (!frame) return;
  const at = (share: number): Projected =>
    picture.onRoad(distance + lerp(1.5, reach, share), x, height + CHEST);
  const [tail, tip] = [at(flown * 0.4 - 0.1), at(flown)];
  picture.painter.line(tail, tip, tip.scale * 0.16, tip.depth, { tint: 0xfff6c8, alpha: 0.75 });
  const rotation = Math.atan2(tip.x - tail.x, tail.y - tip.y);
  picture.stand(frame, tip, 'hero', { rotation, layer: 1 });
}

function drawStrike(picture: RunDrawContext, run: Run, spot: Spot): void {
  const { body, kit } = run;
  if (body.strike === 0) return;
  const { distance, x, height } = spot;
  const swung = 1 - body.strike / STRIKE_TICKS;
  if (kit.runner === 'ranger') {
    drawArrow(picture, Math.sqrt(swung), runStats(run).fellReach, spot);
    return;
  }
  if (kit.runner === 'warden') {
    const style = { tint: 0xffd84a, scaleY: 0.65, alpha: 1 - swung * swung };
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

export function drawHero(
  picture: RunDrawContext,
  run: Run,
  spot: Spot,
  squashAndLean: SquashAndLean,
  blend: number,
): void {
  const squash = squashAndLean.squashAt(blend);
  const guard = findEffect(run, 'guard')?.left ?? 0;
  const isFlickering = isMotionReduced.peek() ? guard > 0 : guard % 8 >= 4;
  picture.stand(
    heroFrame(picture, run),
    picture.onRoad(spot.distance, spot.x, spot.height),
    'hero',
    {
      layer: HERO_LAYER,
      rotation: squashAndLean.leanAt(blend),
      scale: HERO_SIZE,
      scaleX: 1 + squash,
      scaleY: 1 - squash,
      add: isFlickering ? 0x606060 : 0,
    },
  );
  drawShadow(picture, spot, 0.42);
  if (squashAndLean.isDiving) drawDiveStreaks(picture, spot);
  drawStrike(picture, run, spot);
  for (const { kind, ticksLeft } of activePowerUps(run)) {
    const isBlinking = ticksLeft < POWER_UP_WARNING_TICKS && ticksLeft % 16 < 5;
    if (!isBlinking) AURAS[kind](picture, spot, POWER_UP_TINTS[kind]);
  }
}

/** A pale copy of the hero, which ends sat where its run did. */
export function drawRival(picture: RunDrawContext, run: Run, spot: Spot): void {
  const ahead = spot.distance - picture.distance;
  if (ahead < -picture.camera.behind || ahead > picture.camera.reach) return;
  const frame = run.ending ? heroClip(picture, run, 'bowled').played(1) : heroFrame(picture, run);
  const at = picture.onRoad(spot.distance, spot.x, Math.max(0, spot.height));
  picture.stand(frame, at, 'hero', {
    tint: 0x8890c0,
    add: 0x2850d0,
    alpha: 0.62,
    scale: HERO_SIZE,
  });
}

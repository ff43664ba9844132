import { CARGO_LOOKS, GEM_LOOKS } from '../../app/runner/looks/pickups';
import { POWER_UP_LOOKS } from '../../app/runner/looks/powerUps';
import { lerp, progress } from '../../systems/core/numbers';
import { isCargo, type CargoKind } from '../../systems/runner/content/cargo';
import type { PowerUp } from '../../systems/runner/content/powerUps';
import { runStats } from '../../systems/runner/effects/stats';
import { isGem, type Pickup } from '../../systems/runner/elements/elements';
import { floorHeightAt } from '../../systems/runner/elements/floor';
import { BOSS_LEAD_BEATS } from '../../systems/runner/elements/motions';
import { GEM_HEIGHT } from '../../systems/runner/elements/placePattern';
import { laneAt } from '../../systems/runner/lanes';
import { firstPickupFrom, isInPlay } from '../../systems/runner/pickups';
import type { Run } from '../../systems/runner/run';
import type { Segment } from '../../systems/runner/track/segment';
import type { Clip } from '../drawing/Clip';
import { WHITE, withAlpha } from '../drawing/colour';
import { wave } from '../drawing/wave';
import { RUN_LAYER, type RunDrawContext } from './RunDrawContext';

const FADE_BEHIND = 2.5;
const GEM_SIZE = 0.88;
/** The width in metres of the shadow of a power-up or a piece of cargo. */
const WIDE_SHADOW = 1.7;

export function gemClip(picture: RunDrawContext, run: Run): Clip {
  return picture.clip(runStats(run).gemValue > 1 ? 'run/gold-gem' : 'run/gem');
}

function drawShadow(
  picture: RunDrawContext,
  segment: Segment,
  { distance, x }: Pickup,
  metres: number,
): void {
  const floor = floorHeightAt(segment, distance, laneAt(x));
  if (floor >= 0) picture.shadow(picture.onRoad(distance, x, floor), metres, 0.22);
}

function drawGem(
  picture: RunDrawContext,
  clip: Clip,
  { distance, x, height }: Pickup,
  opacity: number,
): void {
  const { now, painter } = picture;
  const at = picture.onRoad(distance, x, height + 0.08 * wave(now * 5 + distance * 0.7));
  const alpha = opacity * progress(picture.distance - distance, FADE_BEHIND, 1);
  picture.actor(clip.looped(now * 2.5 + distance * 0.2), at, GEM_SIZE, alpha);
  const glint = wave(now * 4 - distance * 0.45);
  if (glint < 0.8) return;
  const spark = picture.clip('fx/spark').still();
  const shine = ((glint - 0.8) * 4 * at.scale) / spark.width;
  const left = at.x - at.scale * 0.2;
  const top = at.y - at.scale * 0.25;
  painter.stamp(spark, left, top, at.depth, shine, shine, now * 2, withAlpha(WHITE, alpha), 0);
}

function drawPowerUp(
  picture: RunDrawContext,
  kind: PowerUp,
  { distance, x, height }: Pickup,
): void {
  const { now } = picture;
  const at = picture.onRoad(distance, x, height + 0.2 + 0.15 * wave(now * 4));
  const { clip, tint } = POWER_UP_LOOKS[kind];
  picture.effect(picture.clip('fx/glow').still(), at, 3.6, { tint });
  picture.effect(picture.clip('run/bubble').still(), at, 1.9 + 0.08 * wave(now * 8), { tint });
  const frame = picture.clipIfLoaded(clip)?.still();
  if (!frame) return;
  picture.stand(frame, at, 'hero', {
    scale: 1.2,
    rotation: 0.15 * wave(now * 3),
  });
}

function drawCache(picture: RunDrawContext, { distance, x, height }: Pickup): void {
  const { now } = picture;
  const alpha = progress(picture.distance - distance, FADE_BEHIND, 1);
  const at = picture.onRoad(distance, x, height + 0.2 + 0.1 * wave(now * 5 + distance));
  picture.effect(picture.clip('fx/glow').still(), at, 3.4, { tint: 0xfff0a0, alpha, layer: -0.2 });
  const frame = picture.clipIfLoaded('run/cache')?.still();
  // A large gold gem stands in while its art is downloading.
  if (frame)
    picture.stand(frame, at, 'hero', { alpha, scale: 1.25, rotation: 0.1 * wave(now * 4) });
  else picture.actor(picture.clip('run/gold-gem').still(), at, 1.5, alpha);
}

/** Where a gem is on its way from a fallen boss to its place. */
function spilled(picture: RunDrawContext, { beatLength }: Segment, gem: Pickup): Pickup {
  const { spilledAt = 0 } = gem;
  const flown = progress((picture.distance - spilledAt) / beatLength, 0.5, 1.7);
  return {
    ...gem,
    distance: lerp(spilledAt + (BOSS_LEAD_BEATS + 0.5) * beatLength, gem.distance, flown),
    x: gem.x * flown,
    height: gem.height + (1 - flown) * (1 + 9 * flown),
  };
}

/** A golden halo, and a bubble round goods, tell cargo from a log or a rock that would trip the hero. */
function drawCargo(
  picture: RunDrawContext,
  kind: CargoKind,
  { distance, x, height }: Pickup,
): void {
  const { now } = picture;
  const { clip, floats } = CARGO_LOOKS[kind];
  const floor = height - GEM_HEIGHT;
  const alpha = progress(picture.distance - distance, FADE_BEHIND, 1);
  const ground = picture.onRoad(distance, x, floor);
  const pulse = wave(now * 5 + distance);
  const halo = { tint: 0xffd84a, alpha, scaleY: 0.65, layer: RUN_LAYER.marks + 70 };
  picture.effect(picture.clip('fx/ring').still(), ground, 1.9 + 0.12 * pulse, halo);
  picture.effect(picture.clip('fx/glow').still(), picture.onRoad(distance, x, floor + 0.9), 3.4, {
    tint: 0xfff0a0,
    alpha,
    layer: -1,
  });
  const at = floats ? picture.onRoad(distance, x, floor + 0.5 + 0.12 * pulse) : ground;
  if (floats) {
    const middle = picture.onRoad(distance, x, floor + 0.95 + 0.12 * pulse);
    picture.effect(picture.clip('run/bubble').still(), middle, 2.1, {
      tint: 0xffc93c,
      alpha,
      layer: -0.5,
    });
  }
  const rotation = floats ? 0.1 * wave(now * 3 + distance) : 0;
  picture.stand(picture.clip(clip).looped(now * 2.2), at, 'hero', {
    alpha,
    rotation,
  });
}

function drawPickupsOn(picture: RunDrawContext, run: Run, segment: Segment): void {
  const { pickups } = segment;
  const gems = gemClip(picture, run);
  const isInFlight = segment === run.track.current && runStats(run).flies;
  let index = firstPickupFrom(pickups, picture.distance - FADE_BEHIND);
  for (let pickup = pickups[index]; pickup; pickup = pickups[++index]) {
    if (pickup.distance - picture.distance > picture.camera.reach) break;
    if (!isInPlay(run, pickup)) continue;
    const { kind } = pickup;
    if (isGem(kind)) {
      const { shadow, alphaInFlight } = GEM_LOOKS[kind];
      const shown = pickup.spilledAt === undefined ? pickup : spilled(picture, segment, pickup);
      drawGem(picture, gems, shown, isInFlight ? alphaInFlight : 1);
      if (shadow > 0) drawShadow(picture, segment, shown, shadow);
      continue;
    }
    if (kind === 'cache') drawCache(picture, pickup);
    else if (isCargo(kind)) drawCargo(picture, kind, pickup);
    else drawPowerUp(picture, kind, pickup);
    drawShadow(picture, segment, pickup, WIDE_SHADOW);
  }
}

export function drawPickups(picture: RunDrawContext, run: Run): void {
  for (const segment of picture.segments) {
    picture.follow(segment);
    drawPickupsOn(picture, run, segment);
  }
  picture.follow();
}

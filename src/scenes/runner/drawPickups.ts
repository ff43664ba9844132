import { progress } from '../../systems/core/numbers';
import { isCargo, type CargoKind } from '../../systems/runner/content/cargo';
import type { PowerUp } from '../../systems/runner/content/powerUps';
import type { Pickup } from '../../systems/runner/elements/elements';
import { floorHeightAt } from '../../systems/runner/elements/floor';
import { GEM_HEIGHT } from '../../systems/runner/elements/placePattern';
import { laneAt } from '../../systems/runner/lanes';
import { firstPickupFrom, isInPlay } from '../../systems/runner/pickups';
import { hasPowerUp } from '../../systems/runner/powerUps';
import type { Run } from '../../systems/runner/run';
import type { Segment } from '../../systems/runner/track/segment';
import type { Clip } from '../drawing/Clip';
import { WHITE, withAlpha } from '../drawing/colour';
import { wave } from '../drawing/wave';
import { RUN_LAYER } from './RunDrawContext';
import type { RunDrawContext } from './RunDrawContext';

export const POWER_UP_TINTS: Readonly<Record<PowerUp, number>> = {
  magnet: 0xff7a70,
  shield: 0x6fc4ff,
  double: 0xffd84a,
  dash: 0xffa53a,
  wings: 0xd9a8ff,
};

const FADE_BEHIND = 2.5;
const GEM_SIZE = 0.88;

export function gemClip(picture: RunDrawContext, run: Run): Clip {
  return picture.clip(hasPowerUp(run, 'double') ? 'run/gold-gem' : 'run/gem');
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
  const tint = POWER_UP_TINTS[kind];
  picture.effect(picture.clip('fx/glow').still(), at, 3.6, { tint });
  picture.effect(picture.clip('run/bubble').still(), at, 1.9 + 0.08 * wave(now * 8), { tint });
  picture.stand(picture.clip(`run/power/${kind}`).still(), at, 'hero', {
    scale: 1.2,
    rotation: 0.15 * wave(now * 3),
  });
}

/** A golden halo, and a bubble round goods, tell cargo from a log or a rock that would trip the hero. */
function drawCargo(
  picture: RunDrawContext,
  kind: CargoKind,
  { distance, x, height }: Pickup,
): void {
  const { now } = picture;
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
  const at = kind === 'survivor' ? ground : picture.onRoad(distance, x, floor + 0.5 + 0.12 * pulse);
  if (kind !== 'survivor') {
    const middle = picture.onRoad(distance, x, floor + 0.95 + 0.12 * pulse);
    picture.effect(picture.clip('run/bubble').still(), middle, 2.1, {
      tint: 0xffc93c,
      alpha,
      layer: -0.5,
    });
  }
  const rotation = kind === 'survivor' ? 0 : 0.1 * wave(now * 3 + distance);
  picture.stand(picture.clip(`run/cargo/${kind}`).looped(now * 2.2), at, 'hero', {
    alpha,
    rotation,
  });
}

function drawPickupsOn(picture: RunDrawContext, run: Run, segment: Segment): void {
  const { pickups } = segment;
  const gems = gemClip(picture, run);
  // From the air, gems on the road would be mistaken for those within reach.
  const roadOpacity = segment === run.track.current && hasPowerUp(run, 'wings') ? 0.2 : 1;
  let index = firstPickupFrom(pickups, picture.distance - FADE_BEHIND);
  for (let pickup = pickups[index]; pickup; pickup = pickups[++index]) {
    if (pickup.distance - picture.distance > picture.camera.reach) break;
    if (!isInPlay(run, pickup)) continue;
    const { kind } = pickup;
    if (kind === 'gem' || kind === 'skyGem')
      drawGem(picture, gems, pickup, kind === 'gem' ? roadOpacity : 1);
    else if (isCargo(kind)) drawCargo(picture, kind, pickup);
    else drawPowerUp(picture, kind, pickup);
    if (kind !== 'skyGem') drawShadow(picture, segment, pickup, kind === 'gem' ? 0.8 : 1.7);
  }
}

export function drawPickups(picture: RunDrawContext, run: Run): void {
  for (const segment of picture.segments) drawPickupsOn(picture, run, segment);
}

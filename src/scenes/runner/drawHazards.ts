import { HAZARD_LOOKS, STAND_INS } from '../../app/runner/looks/hazards';
import type { ClipName } from '../../platform/art/generated/index';
import { progress } from '../../systems/core/numbers';
import { hazardRules, type Answer } from '../../systems/runner/content/hazards';
import type { Hazard, Spot } from '../../systems/runner/elements/elements';
import { hazardSpot } from '../../systems/runner/elements/hazardSpot';
import { OUT_OF_SIGHT, VENT_DEPTH } from '../../systems/runner/elements/motions';
import { LANE_WIDTH } from '../../systems/runner/lanes';
import type { Segment } from '../../systems/runner/track/segment';
import { INK, WHITE } from '../drawing/colour';
import { wave } from '../drawing/wave';
import { FARTHEST } from './ChaseCamera';
import { RUN_LAYER, type RunDrawContext } from './RunDrawContext';

/** Metres behind the hero over which a hazard fades, before it can hide anything. */
const FADE = { from: 0.8, to: 2.6 };
const CHAIN = { hook: 2.95, top: 11 };

/** The sign on the road for each answer. A negative length turns it to point at the hero. */
const SIGNS: Readonly<Record<Answer, { clip: ClipName; tint: number; length: number }>> = {
  strike: { clip: 'fx/ring', tint: 0x2c8a4c, length: 2.2 },
  dodge: { clip: 'run/warning', tint: WHITE, length: 2.5 },
  jump: { clip: 'run/chevron', tint: 0xf0303a, length: 1.8 },
  slide: { clip: 'run/chevron', tint: INK, length: -1.8 },
};

/** Marks the place where a moving hazard will be when the hero gets there. */
function drawWarning(
  picture: RunDrawContext,
  hazard: Hazard,
  segment: Segment,
  alpha: number,
): void {
  const { answer, top } = hazardRules(hazard.kind);
  const sign = SIGNS[answer];
  const arrival = hazardSpot(hazard, segment.beatLength, hazard.distance);
  if (arrival.height + top <= 0) return;
  const size = 1 + 0.06 * wave(picture.now * 12);
  const corners = picture.patch(
    { ...arrival, height: 0 },
    LANE_WIDTH * 0.88 * size,
    sign.length * size,
  );
  picture.surface(picture.clip(sign.clip).still(), corners, RUN_LAYER.marks + 80, {
    tint: sign.tint,
    alpha: alpha * progress(hazard.distance - picture.distance, 2, 6),
  });
}

function drawFlame(picture: RunDrawContext, { distance, x, height }: Spot, alpha: number): void {
  const strength = 1 + height / VENT_DEPTH;
  if (strength <= 0) return;
  const flame = picture.clip('fx/flame');
  picture.effect(picture.clip('fx/glow').still(), picture.onRoad(distance, x, 0), 4 * strength, {
    layer: RUN_LAYER.marks + 60,
    tint: 0xffa030,
    scaleY: 0.7,
    alpha: alpha * 0.7,
  });
  for (const [across, tall, wide] of [
    [0, 1.3, 1.5],
    [-0.5, 0.8, 0.95],
    [0.5, 0.85, 0.95],
  ] as const) {
    const at = picture.onRoad(distance, x + across, tall * tall * 1.25 * strength);
    const frame = flame.looped(picture.now * 2.4 + across + distance);
    picture.effect(frame, at, wide * Math.sqrt(strength), {
      alpha,
      scaleY: tall * Math.sqrt(strength),
    });
  }
}

function drawChain(picture: RunDrawContext, { distance, x }: Spot, alpha: number): void {
  const hook = picture.onRoad(distance, x, CHAIN.hook);
  const top = picture.onRoad(distance, x * 0.3, CHAIN.top);
  const fading = [alpha, 0, 0, alpha] as const;
  picture.painter.line(hook, top, 0.12 * hook.scale, hook.depth - 0.01, {
    tint: INK,
    alpha: fading,
  });
}

function drawHazard(picture: RunDrawContext, hazard: Hazard, segment: Segment): void {
  const rules = hazardRules(hazard.kind);
  const look = HAZARD_LOOKS[hazard.kind];
  const spot = hazardSpot(hazard, segment.beatLength, picture.distance);
  const ground = picture.onRoad(spot.distance, spot.x, 0);
  const appearing = progress(-ground.depth, FARTHEST, FARTHEST / 2);
  const alpha = appearing * progress(picture.distance - spot.distance, FADE.to, FADE.from);
  const clip = picture.clipIfLoaded(look.clip);
  // What runs straight at the hero to be struck is its own warning.
  if (hazard.isThrown ?? (rules.motion && !rules.zombie))
    drawWarning(picture, hazard, segment, alpha);

  if (look.extra === 'flame') {
    if (clip) picture.stand(clip.still(), ground, 'actor', { alpha, layer: RUN_LAYER.marks + 55 });
    drawFlame(picture, spot, alpha);
    return;
  }
  const turns = (look.tempo ?? 0) * picture.now + hazard.distance + hazard.lane / 3;
  const frame = (clip ?? picture.clip(STAND_INS[rules.answer])).looped(
    turns,
    picture.viewAt(spot.distance),
  );
  const at = spot.height === 0 ? ground : picture.onRoad(spot.distance, spot.x, spot.height);
  picture.actor(frame, at, 1, alpha * progress(spot.height, 13, 9));
  if (look.extra === 'chain') drawChain(picture, spot, alpha);
  if (spot.height >= OUT_OF_SIGHT) return;
  const width = look.shadow / (1 + spot.height * 0.08);
  picture.shadow(ground, width, alpha * 0.34, rules.bottom > 0 ? 0.25 : 0.5);
}

export function drawHazards(picture: RunDrawContext): void {
  const { distance, camera } = picture;
  for (const segment of picture.segments) {
    picture.follow(segment);
    for (const hazard of segment.hazards) {
      const ahead = hazard.distance - distance;
      const isInView = ahead > -FADE.to && ahead < camera.reach;
      if (isInView && hazard.state !== 'down') drawHazard(picture, hazard, segment);
    }
  }
  picture.follow();
}

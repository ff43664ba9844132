import { noiseAt } from '../../systems/core/random';
import { SHAPES } from '../../systems/runner/content/shapes';
import type { Gust, Spot } from '../../systems/runner/elements/elements';
import { LANE_WIDTH, LANES } from '../../systems/runner/lanes';
import { distanceAtBeat } from '../../systems/runner/track/segment';
import type { Projected } from '../drawing/Particles';
import { wave } from '../drawing/wave';
import { beatsFromBridge } from './cutStrips';
import type { RunDrawContext } from './RunDrawContext';
import { RUN_LAYER } from './RunDrawContext';
import { LAMP_REACH, STRIPS_A_LAMP } from './scenery';
import { ROAD_EDGE, ROAD_SIDES } from './strip';

const LAMPLIGHT = 0xffd890;
const LAMP_HEIGHT = 2.3;
const GUST = { streaks: 9, tint: 0x2f9be0 };

/** At night: a pool of light round the hero, and one under each lamp. */
export function drawLanterns(picture: RunDrawContext, hero: Spot): void {
  const { air, camera, distance, now } = picture;
  if (air.darkness === 0) return;
  const glow = picture.clip('fx/glow').still();
  const pool = (at: Projected, metres: number, strength: number): void => {
    const alpha = strength * air.darkness * air.clearnessAt(at.depth);
    picture.effect(glow, at, metres, {
      tint: LAMPLIGHT,
      alpha,
      scaleY: 0.8,
      layer: RUN_LAYER.marks - 80,
    });
  };
  pool(picture.onRoad(distance + 2, hero.x, 0), 9, 0.5);

  for (const segment of picture.segments) {
    picture.follow(segment);
    const beatsALamp = STRIPS_A_LAMP / 2;
    for (let beat = beatsALamp / 2; beat < SHAPES[segment.shape].beats; beat += beatsALamp) {
      const along = distanceAtBeat(segment, beat);
      const isInView = along > distance - camera.behind - 3 && along < distance + camera.reach;
      if (!isInView || beatsFromBridge(segment, beat + 0.25) < 0) continue;
      for (const side of ROAD_SIDES) {
        pool(picture.onRoad(along, side * (LAMP_REACH - 0.8), 0), 6.5, 0.42);
        const flame = picture.onRoad(along, side * LAMP_REACH, LAMP_HEIGHT);
        const alpha = air.darkness * (0.85 + 0.1 * wave(now * 9 + beat));
        picture.effect(glow, flame, 2.2, { tint: LAMPLIGHT, alpha, layer: 0.1 });
      }
    }
  }
  picture.follow();
}

/** A band across the road, with arrows and streaks that show which way it blows. */
function drawGust(picture: RunDrawContext, { distance, side }: Gust): void {
  const { now, painter } = picture;
  const alpha = picture.air.clearnessAt(picture.distance - distance);
  const band = picture.patch({ distance, x: 0, height: 0 }, 2 * ROAD_EDGE, 2.6);
  picture.surface(picture.clip('fx/white').still(), band, RUN_LAYER.deck, {
    tint: GUST.tint,
    alpha: alpha * 0.7,
  });
  for (const lane of LANES) {
    const x = lane * LANE_WIDTH + side * 0.2 * wave(now * 9);
    const [a, b, c, d] = picture.patch({ distance, x, height: 0 }, 1.3, 2.1);
    const turned = side > 0 ? ([b, c, d, a] as const) : ([d, a, b, c] as const);
    picture.surface(picture.clip('run/chevron').still(), turned, RUN_LAYER.marks, { alpha });
  }
  for (let streak = 0; streak < GUST.streaks; streak++) {
    const blown = (now * 1.6 + noiseAt(streak, 1)) % 1;
    const along = distance + (noiseAt(streak, 2) - 0.5) * 3;
    const at = (x: number): Projected =>
      picture.onRoad(along, side * x, 0.4 + noiseAt(streak, 3) * 1.6);
    const head = at(blown * 13 - 5);
    const bright = alpha * wave(blown * Math.PI);
    painter.line(head, at(blown * 13 - 8), head.scale * 0.1, head.depth, {
      alpha: [bright, 0, 0, bright],
    });
  }
}

export function drawGusts(picture: RunDrawContext): void {
  const { camera, distance } = picture;
  for (const segment of picture.segments) {
    picture.follow(segment);
    for (const gust of segment.gusts) {
      const ahead = gust.distance - distance;
      if (ahead > -camera.behind - 2 && ahead < camera.reach) drawGust(picture, gust);
    }
  }
  picture.follow();
}

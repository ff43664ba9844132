import type { ClipName } from '../../platform/art/generated';
import { graphics } from '../../platform/presentation';
import { lerp, progress } from '../../systems/core/numbers';
import { createStream, nextBetween, nextInteger, pickOne } from '../../systems/core/random';
import type { Clip } from './Clip';
import { withAlpha } from './colour';
import type { Painter } from './Painter';

/** A place in a mode's own world: x and y on the ground, z upward. */
export interface WorldPoint {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** Where a spot appears, how large, and at what depth. */
export interface Projected {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
  readonly depth: number;
}

type Range = readonly [least: number, most: number];

/** A kind of burst. Distances are in the world's units, and times in seconds. */
export interface Burst {
  readonly clip: ClipName;
  readonly count: number;
  readonly life: Range;
  /** Its scale at birth and at death. */
  readonly size: readonly [birth: number, death: number];
  readonly tints?: readonly number[];
  /** How far it travels outward over its life, slowing as it goes. */
  readonly spread?: Range;
  /** Its upward speed at birth. */
  readonly rise?: Range;
  readonly gravity?: number;
  /** The most radians a second that it turns, either way. */
  readonly spin?: number;
  readonly alpha?: number;
}

/**
 * It copies its burst's fields, because reading `Burst` objects of many shapes on every frame is
 * slow.
 */
interface Particle extends WorldPoint {
  readonly clip: ClipName;
  /** How far it goes along the ground, and its upward speed at birth. */
  readonly reachX: number;
  readonly reachY: number;
  readonly rise: number;
  readonly gravity: number;
  readonly born: number;
  readonly life: number;
  readonly size: Burst['size'];
  readonly view: number;
  readonly tint: number;
  readonly alpha: number;
  readonly spin: number;
}

const MOST_PARTICLES = 500;

/** Dust, sparks and chips. Each is a function of its age, so there is nothing to step. */
export class Particles {
  private live: Particle[] = [];
  private readonly random = createStream('effects', 'particles');

  emit(burst: Burst, from: WorldPoint, now: number): void {
    const within = (range: Range = [0, 0]): number => nextBetween(this.random, ...range);
    for (let made = 0; made < burst.count * graphics.peek().particleShare; made++) {
      const heading = within([0, Math.PI * 2]);
      const spread = within(burst.spread);
      this.live.push({
        clip: burst.clip,
        x: from.x,
        y: from.y,
        z: from.z,
        reachX: Math.cos(heading) * spread,
        reachY: Math.sin(heading) * spread,
        rise: within(burst.rise),
        gravity: burst.gravity ?? 0,
        born: now,
        life: within(burst.life),
        size: burst.size,
        view: nextInteger(this.random, 0, 11),
        tint: pickOne(this.random, burst.tints ?? [0xffffff]),
        alpha: burst.alpha ?? 1,
        spin: within([-1, 1]) * (burst.spin ?? 0),
      });
    }
    if (this.live.length > MOST_PARTICLES) this.live = this.live.slice(-MOST_PARTICLES / 2);
  }

  clear(): void {
    this.live = [];
  }

  draw(painter: Painter, now: number, project: (spot: WorldPoint) => Projected): void {
    const { live } = this;
    let kept = 0;
    let shown: { name: ClipName; clip: Clip } | undefined;
    for (const particle of live) {
      const { clip, born, life, size, view, tint, alpha, spin } = particle;
      const age = now - born;
      if (age >= life) continue;
      live[kept++] = particle;
      if (age < 0) continue;
      const spent = age / life;
      const travelled = 1 - (1 - spent) * (1 - spent);
      const { x, y, scale, depth } = project({
        x: particle.x + particle.reachX * travelled,
        y: particle.y + particle.reachY * travelled,
        z: particle.z + particle.rise * age - (particle.gravity * age * age) / 2,
      });
      if (shown?.name !== clip) shown = { name: clip, clip: painter.art.clip(clip) };
      const frame = shown.clip.played(spent, view);
      const grown = scale * lerp(size[0], size[1], travelled);
      const faded = withAlpha(tint, alpha * progress(spent, 1, 0.6));
      painter.stamp(frame, x, y, depth, grown, grown, spin * age, faded, 0);
    }
    if (kept < live.length) live.length = kept;
  }
}

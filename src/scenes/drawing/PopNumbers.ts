import { progress } from '../../systems/core/numbers';
import type { Painter } from './Painter';
import type { Projected, WorldPoint } from './Particles';

const LIFE_SECONDS = 1;
const RISE_PIXELS = 46;

interface Pop {
  readonly text: string;
  readonly tint: number;
  readonly at: WorldPoint;
  readonly born: number;
}

/** Numbers that spring up from a spot and fade. */
export class PopNumbers {
  private live: Pop[] = [];

  add(text: string, tint: number, at: WorldPoint, now: number): void {
    this.dropSpent(now);
    this.live.push({ text, tint, at, born: now });
  }

  draw(painter: Painter, now: number, project: (spot: WorldPoint) => Projected): void {
    if (this.live.length === 0) return;
    if (now >= (this.live[0]?.born ?? 0) + LIFE_SECONDS) this.dropSpent(now);
    for (const { text, tint, at, born } of this.live) {
      const spent = (now - born) / LIFE_SECONDS;
      if (spent < 0 || spent >= 1) continue;
      const { x, y, scale, depth } = project(at);
      const spring = 1 + 0.6 * Math.sin(progress(spent, 0, 0.25) * Math.PI);
      painter.glyphs(text, x, y - RISE_PIXELS * scale * Math.sqrt(spent), depth, {
        scale: scale * spring,
        tint,
        alpha: progress(spent, 1, 0.75),
      });
    }
  }

  private dropSpent(now: number): void {
    this.live = this.live.filter(({ born }) => now < born + LIFE_SECONDS);
  }
}

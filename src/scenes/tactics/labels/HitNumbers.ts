import type { Point } from '../../../systems/core/point';

const LIFE_SECONDS = 0.85;
/** Blows on one victim that come this close together are added up. */
const MERGE_SECONDS = 0.35;

export interface Hit {
  readonly id: number;
  readonly place: Point;
  /** World pixels above the ground. */
  readonly height: number;
  /** Negative for harm. */
  readonly change: number;
  readonly tint: number;
  readonly born: number;
}

/** The numbers that spring up from a blow or a cure. A victim has one at a time, so a volley shows totals. */
export class HitNumbers {
  private readonly hits = new Map<number, Hit>();

  add(hit: Hit): void {
    const last = this.hits.get(hit.id);
    const merges = last && hit.born - last.born < MERGE_SECONDS && last.change * hit.change >= 0;
    this.hits.set(hit.id, merges ? { ...hit, change: last.change + hit.change } : hit);
  }

  /** Those that show now, each with the share of its life that is spent. */
  showing(now: number): (Hit & { readonly spent: number })[] {
    const shown = [];
    for (const hit of this.hits.values()) {
      const spent = (now - hit.born) / LIFE_SECONDS;
      if (spent >= 1) this.hits.delete(hit.id);
      else shown.push({ ...hit, spent: Math.max(0, spent) });
    }
    return shown;
  }
}

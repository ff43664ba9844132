import { lookOf } from '../../app/tactics/looks/index';
import { lowScenery } from '../../app/tactics/lowScenery';
import type { Projection } from '../../app/tactics/Projection';
import type { Thing } from '../../app/tactics/things';
import { lerp, smoothstep } from '../../systems/core/numbers';
import type { Battle } from '../../systems/tactics/battle';

const STEP = 0.09;
const RECHECK_TICKS = 6;

/** Eases trees and buildings down as they come into the fight's way, and up again after. */
export class SceneryHeights {
  /** The ids of what should be low now. */
  wanted: ReadonlySet<number> = new Set();
  private readonly shares = new Map<number, number>();
  private ticks = 0;

  tick(battle: Battle, projection: Projection): void {
    if (this.ticks++ % RECHECK_TICKS === 0) this.wanted = lowScenery(battle, projection);
    const { wanted, shares } = this;
    for (const id of wanted) if (!shares.has(id)) shares.set(id, 0);
    for (const [id, before] of shares) {
      const share = Math.min(1, before + (wanted.has(id) ? STEP : -STEP));
      if (share > 0) shares.set(id, share);
      else shares.delete(id);
    }
  }

  /** From 0 at its full height to 1 when it is low. */
  shareOf(id: number): number {
    return smoothstep(this.shares.get(id) ?? 0);
  }

  /** As it is drawn now, in world pixels. */
  heightOf(thing: Thing): number {
    const { height, lowHeight = height } = lookOf(thing);
    return lerp(height, lowHeight, this.shareOf(thing.id));
  }
}

import { TICKS_PER_SECOND } from '../systems/core/time';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** A longer stall is dropped, so that the game never leaps ahead of the player. */
export const LONGEST_FRAME_MS = 200;
/** Timestamps are rounded, and a frame that falls just short of a tick must not skip it. */
const JITTER_MS = 0.5;

/** Turns frames of any length into whole ticks. A stopped clock gives only the ticks it is handed. */
export class Clock {
  private owedMs = 0;
  private handedTicks = 0;

  constructor(readonly stopped: boolean) {}

  /** How far the picture lies between the tick before last (0) and the last (1). */
  get blend(): number {
    return this.stopped ? 1 : Math.max(0, this.owedMs / TICK_MS);
  }

  hand(ticks: number): void {
    this.handedTicks += ticks;
  }

  /** The number of ticks due after a frame of this length. */
  advance(frameMs: number): number {
    if (this.stopped) {
      const ticks = this.handedTicks;
      this.handedTicks = 0;
      return ticks;
    }
    this.owedMs += Math.min(frameMs, LONGEST_FRAME_MS);
    const ticks = Math.max(0, Math.floor((this.owedMs + JITTER_MS) / TICK_MS));
    this.owedMs -= ticks * TICK_MS;
    return ticks;
  }
}

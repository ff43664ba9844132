import { lerp, progress } from '../../systems/core/numbers';
import type { RunEvent } from '../../systems/runner/events';
import type { Move } from '../../systems/runner/hero/body';
import type { Run } from '../../systems/runner/run';
import { wave } from '../drawing/wave';

/** The push, in radians a tick, that a move gives the hero's lean. */
const SHOVES: Readonly<Partial<Record<Move, number>>> = { left: -0.27, right: 0.27 };
/** The lean is a spring, which swings a little past upright as the hero plants a foot. */
const SPRING = { stiffness: 0.11, keeps: 0.72 };
const SQUASH_TICKS = 12;
const SQUASH = { landing: 0.22, dive: 0.28, stretch: -0.3 };

/**
 * How the hero's sprite leans and squashes. It advances once a tick, and does not affect the rules.
 */
export class SquashAndLean {
  isDiving = false;
  private lean = 0;
  private leanWas = 0;
  private swing = 0;
  private impact = 0;
  private sinceLanding = Infinity;

  onEvent(event: RunEvent, { body }: Run): void {
    if (event.type === 'move') {
      // A step toward a lane that is not there is a bump against the kerb.
      this.swing += event.move === 'edge' ? body.lane * 0.12 : (SHOVES[event.move] ?? 0);
      this.isDiving ||= event.move === 'dive';
    } else if (event.type === 'land') {
      this.impact = this.isDiving ? SQUASH.dive : SQUASH.landing;
      this.sinceLanding = 0;
    }
  }

  tick({ body }: Run): void {
    this.isDiving &&= body.rise < 0;
    this.sinceLanding++;
    this.leanWas = this.lean;
    this.swing = (this.swing - this.lean * SPRING.stiffness) * SPRING.keeps;
    this.lean += this.swing;
  }

  leanAt(blend: number): number {
    return lerp(this.leanWas, this.lean, blend);
  }

  /** Wider and shorter when positive. */
  squashAt(blend: number): number {
    if (this.isDiving) return SQUASH.stretch;
    return this.impact * wave(progress(this.sinceLanding - 1 + blend, 0, SQUASH_TICKS) * Math.PI);
  }
}

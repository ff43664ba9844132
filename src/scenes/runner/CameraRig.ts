import { lively } from '../../platform/presentation';
import { lerp } from '../../systems/core/numbers';
import type { Point } from '../../systems/core/point';
import { TICKS_PER_SECOND } from '../../systems/core/time';
import { SHAPES } from '../../systems/runner/content/shapes';
import { runStats } from '../../systems/runner/effects/stats';
import type { Spot } from '../../systems/runner/elements/elements';
import type { RunEvent } from '../../systems/runner/events';
import type { Run } from '../../systems/runner/run';
import { strideAt } from '../../systems/runner/strideAt';
import { cowave, wave } from '../drawing/wave';
import type { ChaseTarget } from './ChaseCamera';
import { isDashing } from './heroPose';
import { pursuerPresence } from './Horde';

/**
 * For each event: the screen shake, in percent of the screen's height, and the hit-stop, in ticks.
 */
const JOLTS: Readonly<Partial<Record<RunEvent['type'], { shake: number; stop: number }>>> = {
  defeat: { shake: 0.7, stop: 3 },
  struckBack: { shake: 0.9, stop: 3 },
  bossDown: { shake: 2, stop: 4 },
  dropped: { shake: 0.8, stop: 0 },
  smash: { shake: 0.7, stop: 0 },
  stumble: { shake: 1.6, stop: 4 },
  shielded: { shake: 1.3, stop: 3 },
  ended: { shake: 2.2, stop: 0 },
};

const CATCH_UP_A_TICK = 0.25;
const LONGEST_LAG = 4;
/** Metres that the camera draws back to put a crash nearer the middle of the screen. */
const ENDING_STEP_BACK = 2.6;
/** At a fort it waits outside the gate, to show the horde shut out. */
const ARRIVAL_STEP_BACK = 5.6;

function stepBack({ ending, arrivedAt }: Run): number {
  if (arrivedAt !== null) return ARRIVAL_STEP_BACK;
  return ending ? lively(ENDING_STEP_BACK) : 0;
}

/**
 * The camera's easing, shake and hit-stop. It advances once a tick, and frames blend between ticks.
 */
export class CameraRig {
  /** The strength of the speed lines, from 0 to 1. */
  rush = 0;
  private now = { x: 0, height: 0, speed: 0, zoom: 1 + lively(0.25), lag: 0, back: 0, headroom: 0 };
  private before = this.now;
  private shake = 0;
  private stop = 0;

  onEvent({ type }: RunEvent): void {
    const { shake = 0, stop = 0 } = JOLTS[type] ?? {};
    this.shake = Math.max(this.shake, shake);
    this.stop = Math.max(this.stop, lively(stop));
  }

  tick(run: Run): void {
    const before = (this.before = this.now);
    const isFlying = runStats(run).flies;
    const isRushing =
      isDashing(run) || isFlying || (SHAPES[run.track.current.shape].surge ?? 1) > 1;
    // In a hit-stop the rules run on. The picture falls behind, and then catches up.
    const lag = before.lag + (this.stop > 0 ? 1 : -CATCH_UP_A_TICK);
    this.now = {
      x: lerp(before.x, run.body.x, 0.14),
      height: lerp(before.height, Math.max(0, run.body.height) * (isFlying ? 0.8 : 0.08), 0.1),
      speed: lerp(before.speed, strideAt(run, run.distance) * TICKS_PER_SECOND, 0.08),
      zoom: lerp(before.zoom, run.ending ? 1 + lively(0.15) : 1, 0.05),
      back: lerp(before.back, stepBack(run), run.ending ? 0.08 : 0.04),
      headroom: lerp(before.headroom, run.track.current.chase && !run.ending ? 1 : 0, 0.04),
      lag: Math.min(LONGEST_LAG, Math.max(0, lag)),
    };
    this.stop = Math.max(0, this.stop - 1);
    this.shake = Math.max(this.shake * 0.86, run.ending ? 0 : pursuerPresence(run) * 0.22);
    this.rush = lerp(this.rush, isRushing && !run.ending ? lively(1) : 0, 0.08);
  }

  /** Where the hero is shown to be: its true place, less any hit-stop. */
  shown(hero: Spot, blend: number): Spot {
    const ticks = lerp(this.before.lag, this.now.lag, blend);
    const distance = hero.distance - (ticks * this.now.speed) / TICKS_PER_SECOND;
    return { distance, x: hero.x, height: hero.height };
  }

  subject(distance: number, blend: number): ChaseTarget {
    const { before, now } = this;
    return {
      distance: distance - lerp(before.back, now.back, blend),
      x: lerp(before.x, now.x, blend),
      height: lerp(before.height, now.height, blend),
      speed: lerp(before.speed, now.speed, blend),
      zoom: lerp(before.zoom, now.zoom, blend),
      headroom: lerp(before.headroom, now.headroom, blend),
    };
  }

  offset(seconds: number, screenHeight: number): Point {
    const pixels = lively(this.shake * screenHeight) / 100;
    return { x: wave(seconds * 71) * pixels, y: cowave(seconds * 59) * pixels };
  }
}

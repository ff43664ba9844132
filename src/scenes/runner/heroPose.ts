import {
  RUNNER_LOOKS,
  STAND_IN_RUNNER,
  type RunnerLook,
  type RunnerMove,
} from '../../app/runner/looks/runners';
import { progress } from '../../systems/core/numbers';
import { TICKS_PER_SECOND } from '../../systems/core/time';
import { RUN_IN } from '../../systems/runner/arrival';
import { SHAPES } from '../../systems/runner/content/shapes';
import { runStats } from '../../systems/runner/effects/stats';
import { JUMP_RISE, MISS_TICKS, STRIKE_TICKS } from '../../systems/runner/hero/body';
import { HORDE_CLOSE_TICKS } from '../../systems/runner/mishaps';
import type { Run } from '../../systems/runner/run';
import { beatAt } from '../../systems/runner/track/segment';
import type { Clip, Frame } from '../drawing/Clip';
import type { RunDrawContext } from './RunDrawContext';

/** Sorts the hero in front of anything level with it, so that what is jumped never covers it. */
export const HERO_LAYER = 0.7;
/** Metres above the hero's feet. */
export const CHEST = 1;

const STUMBLE_TICKS = 32;
const FOLLOW_THROUGH_TICKS = 6;

export function shownRunner(picture: RunDrawContext, { kit }: Run): RunnerLook {
  const look = RUNNER_LOOKS[kit.runner];
  return picture.painter.art.has(look.atlas) ? look : STAND_IN_RUNNER;
}

export function heroClip(picture: RunDrawContext, run: Run, move: RunnerMove): Clip {
  return picture.clip(shownRunner(picture, run).clips[move]);
}

/** Strides lengthen with speed, so the legs quicken less than the ground does. */
function strides({ distance, tick }: Run): number {
  return distance / 9 + (tick / TICKS_PER_SECOND) * 1.3;
}

export function isDashing(run: Run): boolean {
  return runStats(run).speedFactor > 1;
}

export function isOnIce({ track: { current }, distance }: Run): boolean {
  const { surface, beats } = SHAPES[current.shape];
  const beat = beatAt(current, distance);
  return surface === 'ice' && beat > 1 && beat < beats - 1;
}

/** The picture of a hero who is still running. It depends on the run's state alone. */
export function heroFrame(picture: RunDrawContext, run: Run): Frame {
  const { body } = run;
  const clip = (move: RunnerMove): Clip => heroClip(picture, run, move);
  const loop = (move: RunnerMove, tempo: number): Frame => clip(move).looped(picture.now * tempo);
  const isFollowingThrough = body.strikeBlock > MISS_TICKS - FOLLOW_THROUGH_TICKS;

  if (run.tick > (run.arrivedAt ?? Infinity) + RUN_IN.ticks) return loop('cheer', 2);
  if (runStats(run).flies) return loop('soar', 4);
  if (body.slide > 0) return loop('skid', 5);
  if (body.strike > 0 || isFollowingThrough) {
    return clip('strike').played(1 - body.strike / STRIKE_TICKS);
  }
  if (run.hordeClose > HORDE_CLOSE_TICKS - STUMBLE_TICKS) return loop('flail', 5);
  if (!body.grounded) {
    // Only a real jump rises; running off a ledge starts at the last frames of the leap.
    const isDropping = body.rise <= 0 && body.height < 1.1;
    return clip('leap').played(isDropping ? 1 : progress(body.rise, JUMP_RISE, -JUMP_RISE * 0.8));
  }
  if (isOnIce(run)) return loop('surf', 4);
  return clip('sprint').looped(strides(run));
}

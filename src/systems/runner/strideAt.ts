import { TICKS_PER_SECOND } from '../core/time';
import { runStats } from './effects/stats';
import type { Run } from './run';
import { speedOn } from './track/segment';

/** Metres a tick at a distance in the current segment. */
export function strideAt(run: Run, distance: number): number {
  return (speedOn(run.track.current, distance) * runStats(run).speedFactor) / TICKS_PER_SECOND;
}

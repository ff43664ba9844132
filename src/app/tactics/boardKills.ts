import { TICKS_PER_SECOND } from '../../systems/core/time';
import type { Enemy } from '../../systems/tactics/units';

/** Seconds until a slain enemy ends the slide that it is in. */
export function secondsToLand({ step }: Enemy): number {
  return step?.forced ? (step.duration - step.elapsed) / TICKS_PER_SECOND : 0;
}

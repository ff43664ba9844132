import { SHAPES } from '../../systems/runner/content/shapes';
import type { Run } from '../../systems/runner/run';
import { FORK_BEATS } from '../../systems/runner/track/fork';
import { beatAt } from '../../systems/runner/track/segment';

/** What is explained the first time that a player comes to it. */
export const ROAD_HINTS = ['fork', 'highRoad'] as const;

export type RoadHint = (typeof ROAD_HINTS)[number];

/** The clock's speed while a hint is up. The road is clear then, so it helps no score. */
export const HINT_TEMPO = 0.45;

/** The beat of a high road at which its first ramp is. */
const RAMP_BEAT = 4;

/** What the hero is coming up to, over clear road. */
export function approaching({ track: { current }, distance }: Run): RoadHint | undefined {
  const beat = beatAt(current, distance);
  if (current.way) return beat < FORK_BEATS.parting ? 'fork' : undefined;
  return SHAPES[current.shape].slot === 'highRoad' && beat < RAMP_BEAT ? 'highRoad' : undefined;
}

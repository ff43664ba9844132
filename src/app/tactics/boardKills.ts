import { TICKS_PER_SECOND } from '../../systems/core/time';
import { baseEnemyStats } from '../../systems/tactics/effects/stats';
import type { BattleEvent } from '../../systems/tactics/events';
import type { HarmCause } from '../../systems/tactics/effects/harmTypes';
import type { Enemy } from '../../systems/tactics/units';

const BOARD_CAUSES: readonly HarmCause[] = [
  'collision',
  'fall',
  'water',
  'burst',
  'strike',
  'fire',
];

/** A kill by a shove, a fall, water, fire or another enemy. It gets a beat of its own. */
export function isBoardKill(event: BattleEvent): boolean {
  if (event.type !== 'slain' || !BOARD_CAUSES.includes(event.cause)) return false;
  // One that bursts as its own strike has spent its mark, and nobody has killed it.
  const { kind, mark } = event.enemy;
  return !(event.cause === 'burst' && mark === null && baseEnemyStats(kind).strike === 'burst');
}

/** Seconds until a slain enemy ends the slide that it is in. */
export function secondsToLand({ step }: Enemy): number {
  return step?.forced ? (step.duration - step.elapsed) / TICKS_PER_SECOND : 0;
}

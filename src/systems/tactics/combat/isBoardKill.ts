import type { HarmCause } from '../effects/harmTypes';
import { baseEnemyStats } from '../effects/stats';
import type { BattleEvent } from '../events';

const BOARD_CAUSES: readonly HarmCause[] = [
  'collision',
  'fall',
  'water',
  'burst',
  'strike',
  'fire',
];

/** A kill by a shove, a fall, water, fire or another enemy.  */
export function isBoardKill(event: BattleEvent): boolean {
  if (event.type !== 'slain' || !BOARD_CAUSES.includes(event.cause)) return false;
  // One that blew itself up was killed by nobody. Its cleared mark shows that it struck.
  const { kind, mark } = event.enemy;
  return !(event.cause === 'burst' && mark === null && baseEnemyStats(kind).strike === 'burst');
}

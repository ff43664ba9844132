import { objectivesLeft } from '../../systems/tactics/aims';
import type { Battle } from '../../systems/tactics/battle';
import { baseEnemyStats } from '../../systems/tactics/effects/stats';
import { nestsOf, vitalBuildings } from '../../systems/tactics/lookup';
import { bearsBell } from '../../systems/tactics/salvage';
import type { Thing } from './things';

/** The bells and their boat, or the nests, while the aim still needs them. */
export function objectiveTargets(battle: Battle): Thing[] {
  const { boat, salvage, heroes } = battle;
  if (objectivesLeft(battle) === 0) return [];
  if (!boat) return nestsOf(battle);
  return [...salvage.filter(({ kind }) => kind === 'bell'), boat, ...heroes.filter(bearsBell)];
}

/** What on the board the aim is about just now, the most pressing first. */
export function aimTargets(battle: Battle): Thing[] {
  const pressing = [
    ...battle.enemies.filter(({ kind }) => baseEnemyStats(kind).boss),
    ...objectiveTargets(battle),
  ];
  const isKeep = ({ kind }: Thing): number => Number(kind === 'keep');
  return pressing.length > 0
    ? pressing
    : vitalBuildings(battle).sort((a, b) => isKeep(a) - isKeep(b));
}

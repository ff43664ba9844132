import { objectivesLeft } from '../../systems/tactics/aims';
import type { Battle } from '../../systems/tactics/battle';
import { baseEnemyStats } from '../../systems/tactics/effects/stats';
import { isBeacon, nestsOf, vitalBuildings } from '../../systems/tactics/lookup';
import { bearsBell, bellsIn } from '../../systems/tactics/salvage';
import type { Thing } from './things';

/** The bells and their boat, or the nests, while the aim still needs them. */
export function objectiveTargets(battle: Battle): Thing[] {
  const { boat, salvage, heroes } = battle;
  if (objectivesLeft(battle) === 0) return [];
  if (!boat) return nestsOf(battle);
  return [...bellsIn(salvage), boat, ...heroes.filter(bearsBell)];
}

/** What on the board the aim is about just now, the most pressing first. */
export function aimTargets(battle: Battle): Thing[] {
  const pressing = [
    ...battle.enemies.filter(({ kind }) => baseEnemyStats(kind).boss),
    ...objectiveTargets(battle),
  ];
  return pressing.length > 0
    ? pressing
    : vitalBuildings(battle).sort((a, b) => Number(isBeacon(b)) - Number(isBeacon(a)));
}

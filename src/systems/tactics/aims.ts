import type { EnemyKind } from '../catalog/enemies';
import type { Battle } from './battle';
import { baseEnemyStats, battleStats } from './effects/stats';
import { nestsOf } from './lookup';
import { bearsBell, bellsIn } from './salvage';
import { isLastNight } from './waves';

/** The rounds of the last night in which bells and nests must be dealt with. */
export const ROUNDS_TO_LAST_CALL = 10;

/** How many bells are still to be shipped, or nests to be destroyed. */
export function objectivesLeft(battle: Battle): number {
  if (battle.aim === 'nests') return nestsOf(battle).length;
  if (battle.aim !== 'bell') return 0;
  const lying = bellsIn(battle.salvage);
  return lying.length + battle.heroes.filter(bearsBell).length;
}

export function objectivesInAll({ aim, boat, landings }: Battle): number {
  if (aim === 'nests') return landings.filter(({ nest }) => nest).length;
  return aim === 'bell' ? (boat?.bells ?? 0) : 0;
}

/** The boss that is ashore, or else the next that is to come. */
export function bossKindOf(battle: Battle): EnemyKind | undefined {
  return [...battle.enemies, ...battle.waves.flat()].find(({ kind }) => baseEnemyStats(kind).boss)
    ?.kind;
}

/** The horde flees when the boss that leads it is dead. */
export function isHordeRouted(battle: Battle): boolean {
  return battle.aim === 'boss' && isLastNight(battle) && bossKindOf(battle) === undefined;
}

/** With its nests gone, a horde may have nobody left to send on the nights that remain. */
export function isHordeWipedOut({ aim, enemies, waves }: Battle): boolean {
  return aim === 'nests' && enemies.length === 0 && waves.every((wave) => wave.length === 0);
}

/** The horde is wiped out, and the win waits only for the morning's boon. */
export function isWonButForOffer(battle: Battle): boolean {
  return isHordeWipedOut(battle) && battleStats(battle).boonsCarryOn;
}

/** The round after which tonight ends whatever is left, if there is one. */
export function lastRoundOf(battle: Battle): number | undefined {
  if (!isLastNight(battle)) return battleStats(battle).roundsToDawn;
  return objectivesLeft(battle) > 0 ? ROUNDS_TO_LAST_CALL : undefined;
}

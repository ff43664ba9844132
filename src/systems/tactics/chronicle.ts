import type { Battle } from './battle';
import type { Chronicle } from './chronicleTypes';
import { isBoardKill } from './combat/isBoardKill';
import { isVital } from './content/buildings';
import type { HarmCause } from './effects/harmTypes';
import { baseEnemyStats } from './effects/stats';
import type { Enemy } from './units';
import { isBuilding, isEnemy, isHero, type Victim } from './victim';

export function createChronicle(keepsOrders: boolean): Chronicle {
  return {
    kills: 0,
    boardKills: 0,
    wagers: 0,
    turnKills: 0,
    bestTurn: 0,
    damage: {},
    lastStriker: null,
    orders: keepsOrders ? '' : null,
  };
}

/** `amount` is the health that was really lost. */
export function noteHarm(
  { chronicle }: Battle,
  victim: Victim,
  amount: number,
  source?: Victim,
): void {
  if (!chronicle || !source) return;
  if (isEnemy(victim) && !isEnemy(source))
    chronicle.damage[source.kind] = (chronicle.damage[source.kind] ?? 0) + amount;
  const isGrave = isHero(victim) || (isBuilding(victim) && isVital(victim.kind));
  if (isEnemy(source) && isGrave && victim.health === 0) chronicle.lastStriker = source.kind;
}

export function noteKill({ chronicle, landings }: Battle, enemy: Enemy, cause: HarmCause): void {
  if (!chronicle) return;
  chronicle.bestTurn = Math.max(chronicle.bestTurn, ++chronicle.turnKills);
  const isHatched = landings[enemy.landing]?.nest === true && !baseEnemyStats(enemy.kind).rooted;
  if (enemy.isRaised || isHatched) return;
  chronicle.kills++;
  if (isBoardKill({ type: 'slain', enemy, cause })) chronicle.boardKills++;
}

export function noteNewTurn({ chronicle }: Battle): void {
  if (chronicle) chronicle.turnKills = 0;
}

import type { ScoreCheck } from '../catalog/scoreCheck';
import { isKnownVersion } from '../catalog/version';
import { squeeze, unsqueeze } from '../core/squeeze';
import type { Steps } from '../core/steps';
import type { RunRecord } from '../runner/sharing/challenge';
import { isOver, type Battle } from '../tactics/battle';
import { execute } from '../tactics/commands/execute';
import { readOrders, type LoggedOrder } from '../tactics/commands/orderLog';
import { tickBattle } from '../tactics/tick';
import { OrderReel } from './OrderReel';
import { createSiegeBattle, siegeCounts, siegeScore } from './siege';

/**
 * Raise it with any change that alters what a siege's orders lead to. A link from other rules
 * then opens the same island, with its score unchecked. A test replays a frozen link to tell.
 */
const SIEGE_RULES = 1;

/** Ten times what a bot gives. */
const MOST_ORDERS = 3000;
const MOST_LOG_BYTES = 200_000;
const TICKS_A_STEP = 120;

/** A siege that is over, in the form that a run's link has: its nights stand for the metres, and its orders for the inputs. */
export function siegeRecordOf(seed: string, battle: Battle, name?: string): RunRecord {
  return {
    seed,
    rules: SIEGE_RULES,
    points: siegeScore(battle),
    metres: siegeCounts(battle).night,
    inputs: squeeze(battle.chronicle?.orders ?? ''),
    name,
  };
}

/** Undefined if they are no orders, or too many. */
export function ordersIn({ inputs }: RunRecord): LoggedOrder[] | undefined {
  const text = unsqueeze(inputs, MOST_LOG_BYTES);
  const orders = text === undefined ? undefined : readOrders(text);
  return orders && orders.length <= MOST_ORDERS ? orders : undefined;
}

export interface SiegeCheck extends ScoreCheck {
  /** As the orders left it, if they were legal. */
  readonly battle?: Battle;
}

export function* checkSiege(version: number, record: RunRecord): Steps<SiegeCheck> {
  if (record.rules !== SIEGE_RULES || !isKnownVersion(version))
    return { verdict: 'otherRules', score: null };
  const illegal = { verdict: 'illegal', score: null } as const;
  const orders = ordersIn(record);
  if (!orders) return illegal;
  const reel = new OrderReel(orders);
  const battle = createSiegeBattle({ seed: record.seed, version });
  for (let step = 1; !isOver(battle); step++) {
    const next = reel.next(battle);
    if (next === 'stuck') return illegal;
    if (next === 'wait') tickBattle(battle, []);
    else if (execute(battle, next, [])) return illegal;
    if (next !== 'wait' || step % TICKS_A_STEP === 0) yield;
  }
  if (!reel.isSpent) return illegal;
  const score = siegeScore(battle);
  return { verdict: score === record.points ? 'right' : 'wrong', score, battle };
}

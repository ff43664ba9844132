// Saving up for something that is too dear. It is made of the player's own commands, so it changes no rule.

import { clamp } from '../../core/numbers';
import { ticksIn } from '../../core/time';
import { copyBattle, type Battle } from '../battle';
import type { Command, CommandOf } from '../commands/command';
import { execute, refusalOf } from '../commands/execute';
import { covers, DEPOSITS, type Goods } from '../content/resources';
import { byId } from '../lookup';
import { tickBattle } from '../tick';
import { priceOf } from './prices';
import { upgradeOf } from './works';

export type Purchase = CommandOf<'build' | 'upgrade'>;

/** The steps of the split between wood and stone that the workers' dialog offers. */
export const SPLIT_STEP = 25;
/** An island at peace has no dusk to end the wait. */
const LONGEST_WAIT = ticksIn(120);

function costOf(battle: Battle, purchase: Purchase): Goods | undefined {
  if (purchase.type === 'build') return priceOf(battle, purchase.kind);
  const building = byId(battle.buildings, purchase.building);
  return building && upgradeOf(battle, building)?.cost;
}

/** The share of the workers that should quarry, for the wood and the stone that are lacking to come in together. */
function stonePercentFor({ stock }: Battle, cost: Goods): number {
  const chopping = Math.max(0, cost.wood - stock.wood) * DEPOSITS.tree.ticks;
  const quarrying = Math.max(0, cost.stone - stock.stone) * DEPOSITS.rock.ticks;
  if (chopping === 0 || quarrying === 0) return quarrying > 0 ? 100 : 0;
  const percent = Math.round((100 * quarrying) / (chopping + quarrying) / SPLIT_STEP) * SPLIT_STEP;
  return clamp(percent, SPLIT_STEP, 100 - SPLIT_STEP);
}

/** What a saver orders on this tick: the purchase once the stock covers it, and until then the split that suits it. */
export function savingOrder(battle: Battle, purchase: Purchase): Command | undefined {
  const cost = costOf(battle, purchase);
  if (!cost || covers(battle.stock, cost)) return purchase;
  const stonePercent = stonePercentFor(battle, cost);
  return stonePercent === battle.stonePercent ? undefined : { type: 'split', stonePercent };
}

export function isOnlyTooDear(battle: Battle, purchase: Purchase): boolean {
  return refusalOf(battle, purchase) === 'tooDear';
}

/**
 * Plays the wait on a copy of the battle, and yields after each tick so that the work can be spread over frames.
 * Returns the ticks until it is bought, or `Infinity` if it would not be finished by dusk.
 */
export function* forecastWait(battle: Battle, purchase: Purchase): Generator<void, number> {
  const copy = copyBattle(battle);
  let wait = 0;
  for (
    let order = savingOrder(copy, purchase);
    order !== purchase;
    order = savingOrder(copy, purchase)
  ) {
    if (order) execute(copy, order, []);
    tickBattle(copy, []);
    if (copy.phase !== 'day' || ++wait > LONGEST_WAIT) return Infinity;
    yield;
  }
  if (execute(copy, purchase, [])) return Infinity;
  execute(copy, { type: 'split', stonePercent: battle.stonePercent }, []);
  const site =
    purchase.type === 'build' ? copy.buildings.at(-1) : byId(copy.buildings, purchase.building);
  for (let ticks = 0; site?.works; ticks++) {
    if (copy.phase !== 'day' || ticks > LONGEST_WAIT) return Infinity;
    tickBattle(copy, []);
    yield;
  }
  return wait;
}

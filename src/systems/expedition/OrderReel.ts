import { copyBattle, type Battle } from '../tactics/battle';
import type { Command } from '../tactics/commands/command';
import type { LoggedOrder } from '../tactics/commands/orderLog';
import { isPlayersTurn } from '../tactics/phases/night';
import { tickBattle } from '../tactics/tick';

/** Hands out a log's orders, each when its moment has come. */
export class OrderReel {
  private given = 0;

  constructor(private readonly orders: readonly LoggedOrder[]) {}

  get isSpent(): boolean {
    return this.given === this.orders.length;
  }

  /** The next order if it is due, `wait` if the battle must play on first, or `stuck` if the log and the battle have parted. */
  next(battle: Battle): Command | 'wait' | 'stuck' {
    const order = this.orders[this.given];
    const isTurn = isPlayersTurn(battle);
    const isDue =
      order &&
      (order.tick === undefined ? isTurn : battle.phase === 'day' && order.tick === battle.ticks);
    if (isDue) {
      this.given++;
      return order.command;
    }
    // An order that takes no time may have ended the night, which the next tick finds out.
    if (isTurn) return turnEndsNextTick(battle) ? 'wait' : 'stuck';
    return battle.phase === 'day' && (order?.tick ?? Infinity) < battle.ticks ? 'stuck' : 'wait';
  }
}

function turnEndsNextTick(battle: Battle): boolean {
  const after = copyBattle(battle);
  tickBattle(after, []);
  return !isPlayersTurn(after);
}

import { TICKS_PER_SECOND } from '../../systems/core/time';
import {
  forecastWait,
  isOnlyTooDear,
  savingOrder,
  type Purchase,
} from '../../systems/tactics/building/savingUp';
import type { Command } from '../../systems/tactics/commands/command';
import { friendsOf } from '../../systems/tactics/lookup';
import type { BattleController } from './BattleController';

/** A forecast gets this many ticks of one unit's work in a frame. */
const FORECAST_BUDGET = 500;
/** Ticks between one forecast's end and the next one's start. */
const FORECAST_REST = 30;

/** Lets the player buy what is too dear with daylight: it shows the wait, and then runs through it. */
export class SavingUp {
  /** How long the wait is for what is being considered: `Infinity` if today is too short, and unset until that is known. */
  seconds?: number;
  private subject = '';
  private forecast?: Generator<void, number>;
  private rest = 0;
  private underWay?: { purchase: Purchase; stonePercent: number; onBought?: () => void };
  private lastOrder?: Command;

  constructor(private readonly controller: BattleController) {
    // A split of the player's own ends the wait, which would otherwise overrule it.
    controller.taken.subscribe((taken) => {
      if (taken !== 'undo' && taken.type === 'split' && taken !== this.lastOrder)
        this.underWay = undefined;
    });
  }

  get isUnderWay(): boolean {
    return this.underWay !== undefined;
  }

  /** Call on every tick of the clock with whatever the player has in hand, to keep `seconds` true. */
  consider(purchase: Purchase | undefined): void {
    const { battle } = this.controller;
    const isWanted = purchase !== undefined && isOnlyTooDear(battle, purchase);
    // A ghost that is only moved keeps its figure until there is a new one.
    const subject = isWanted
      ? String(purchase.type === 'build' ? purchase.kind : purchase.building)
      : '';
    if (subject !== this.subject) {
      this.subject = subject;
      this.forecast = undefined;
      this.rest = 0;
      this.show(undefined);
    }
    if (!isWanted || this.underWay || this.rest-- > 0) return;
    this.forecast ??= forecastWait(battle, purchase);
    for (let work = 0; work < FORECAST_BUDGET; work += friendsOf(battle).length + 1) {
      const { done, value } = this.forecast.next();
      if (!done) continue;
      this.forecast = undefined;
      this.rest = FORECAST_REST;
      this.show(value);
      return;
    }
  }

  /** Starts the wait, unless it turns out that today is too short. */
  begin(purchase: Purchase, onBought?: () => void): void {
    const { battle } = this.controller;
    if (this.underWay) return;
    const forecast = forecastWait(battle, purchase);
    let step = forecast.next();
    while (!step.done) step = forecast.next();
    if (step.value < Infinity)
      this.underWay = { purchase, stonePercent: battle.stonePercent, onBought };
    // One that is half done would be out of date by the time that it went on.
    this.forecast = undefined;
    this.controller.refuse(this.underWay ? undefined : 'tooDear');
    this.show(step.value);
  }

  /** Call before each tick of the battle. Says when the wait has just ended. */
  giveOrders(): 'done' | undefined {
    const { controller, underWay } = this;
    if (!underWay) return undefined;
    if (controller.battle.phase === 'day') {
      const order = savingOrder(controller.battle, underWay.purchase);
      this.lastOrder = order;
      const isTaken = order !== undefined && controller.give([order]);
      if (order !== underWay.purchase) return undefined;
      if (isTaken) underWay.onBought?.();
    }
    this.stop();
    return 'done';
  }

  /** Puts the workers back to the split that they had. */
  stop(): void {
    const { controller, underWay } = this;
    this.underWay = undefined;
    if (
      underWay &&
      controller.battle.phase === 'day' &&
      underWay.stonePercent !== controller.battle.stonePercent
    )
      controller.give([{ type: 'split', stonePercent: underWay.stonePercent }]);
  }

  private show(ticks: number | undefined): void {
    const seconds = ticks === undefined ? undefined : Math.ceil(ticks / TICKS_PER_SECOND);
    if (seconds === this.seconds) return;
    this.seconds = seconds;
    this.controller.refresh();
  }
}

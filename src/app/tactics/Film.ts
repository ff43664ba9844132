import { signal } from '@preact/signals';
import { OrderReel } from '../../systems/expedition/OrderReel';
import type { LoggedOrder } from '../../systems/tactics/commands/orderLog';
import { isPlayersTurn } from '../../systems/tactics/phases/night';
import type { BattleController } from './BattleController';

const FILM_SPEEDS = [1, 2, 4] as const;
/** A day is mostly walking, so even at the plain speed it is quickened. A skip is a time-lapse. */
const PACE = { day: 4, skipping: 40 };
/** A breath before each order of the night. */
const BREATH_TICKS = 24;

/** Shows a siege's orders being carried out. */
export class Film {
  readonly isPaused = signal(false);
  readonly speed = signal<number>(1);
  /** The night that a skip is making for. */
  private skipsTo = 0;
  private breath = BREATH_TICKS;
  private readonly reel: OrderReel;

  constructor(
    private readonly controller: BattleController,
    orders: readonly LoggedOrder[],
  ) {
    this.reel = new OrderReel(orders);
    controller.isFilm = true;
  }

  /** How many of the battle's ticks one of the clock's is worth. */
  get pace(): number {
    if (this.isPaused.peek()) return 0;
    if (this.isSkipping) return PACE.skipping;
    return this.speed.peek() * (this.controller.battle.phase === 'day' ? PACE.day : 1);
  }

  togglePause(): void {
    this.isPaused.value = !this.isPaused.peek();
    this.controller.refresh();
  }

  nextSpeed(): void {
    this.speed.value = FILM_SPEEDS.find((speed) => speed > this.speed.peek()) ?? 1;
  }

  /** The night that falls next, unless the last has. */
  get nextNight(): number | undefined {
    const { phase, day, waves } = this.controller.battle;
    const night = phase === 'day' ? day : day + 1;
    return night <= waves.length ? night : undefined;
  }

  skipToNight(): void {
    this.skipsTo = this.nextNight ?? 0;
    if (this.isPaused.peek()) this.togglePause();
  }

  /** Gives whatever is due before the battle's next tick. */
  giveOrders(): void {
    const { controller, reel } = this;
    if (isPlayersTurn(controller.battle) && !this.isSkipping && this.breath-- > 0) return;
    for (
      let next = reel.next(controller.battle);
      typeof next === 'object';
      next = reel.next(controller.battle)
    ) {
      controller.replay(next);
      this.breath = BREATH_TICKS;
    }
  }

  private get isSkipping(): boolean {
    const { phase, day } = this.controller.battle;
    return phase === 'day' ? day <= this.skipsTo : phase === 'night' && day < this.skipsTo;
  }
}

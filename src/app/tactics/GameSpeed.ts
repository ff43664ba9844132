import { itemAt } from '../../systems/core/lists';
import type { BattleEvent } from '../../systems/tactics/events';
import { isMarching } from '../../systems/tactics/phases/march';
import type { BattleController } from './BattleController';
import type { SavingUp } from './SavingUp';

const DAY_SPEEDS = [1, 2, 4] as const;

const SAVING_SPEED = 16;
const HURRIED_SPEED = 5;
const MARCHING_SPEED = 2;

export type DaySpeed = (typeof DAY_SPEEDS)[number];

/** How fast the battle runs: the day's speed and pause, and the night's hurry. */
export class GameSpeed {
  /** The player has asked for the night's animations to hurry, until the next turn. */
  isHurried = false;
  private speed: DaySpeed = 1;
  private paused = false;
  private heldTicks = 0;

  constructor(
    private readonly controller: BattleController,
    private readonly savingUp: SavingUp,
  ) {}

  get daySpeed(): DaySpeed {
    return this.speed;
  }

  get isPaused(): boolean {
    return this.paused;
  }

  /** Stills the night for a moment, so that something is seen. Hurrying cuts it short. */
  hold(ticks: number): void {
    this.heldTicks = ticks;
  }

  /** Passes one tick of the clock, and says how many of the battle's ticks it is worth. */
  tick(): number {
    const isHeld = this.heldTicks > 0;
    if (isHeld) this.heldTicks--;
    if (this.savingUp.isUnderWay) return SAVING_SPEED;
    if (this.controller.battle.phase === 'day') return this.paused ? 0 : this.speed;
    if (this.isHurried) return HURRIED_SPEED;
    if (isHeld && !this.controller.takesOrders) return 0;
    return isMarching(this.controller.battle) ? MARCHING_SPEED : 1;
  }

  /** A hurry lasts until the player has a say again, and each day starts at the plain speed. */
  follow({ type }: BattleEvent): void {
    if (type === 'turnBegan' || type === 'dawnBroke' || type === 'won' || type === 'lost')
      this.isHurried = false;
    if (type === 'dawnBroke') this.setDaySpeed(1);
  }

  setDaySpeed(speed: DaySpeed): void {
    this.speed = speed;
    this.controller.refresh();
  }

  /** A wait to save up runs even on a day that was paused before it, so a new pause has to end it. */
  setPaused(paused: boolean): void {
    if (paused) this.savingUp.stop();
    this.paused = paused;
    this.controller.refresh();
  }

  /** Goes on to the next speed, and ends any pause. */
  cycle(): void {
    this.paused = false;
    this.setDaySpeed(itemAt(DAY_SPEEDS, (DAY_SPEEDS.indexOf(this.speed) + 1) % DAY_SPEEDS.length));
  }
}

import { itemAt } from '../../systems/core/lists';
import type { BattleController } from './BattleController';

const DAY_SPEEDS = [1, 2, 4] as const;

const HURRIED_SPEED = 5;

export type DaySpeed = (typeof DAY_SPEEDS)[number];

/** How fast the battle runs: the day's speed and pause, and the night's hurry. */
export class GameSpeed {
  /** The player has asked for the night's animations to hurry, until the next turn. */
  isHurried = false;
  private speed: DaySpeed = 1;
  private paused = false;

  constructor(private readonly controller: BattleController) {}

  get daySpeed(): DaySpeed {
    return this.speed;
  }

  get isPaused(): boolean {
    return this.paused;
  }

  /** How many of the battle's ticks pass in one of the clock's. */
  get ticksPerTick(): number {
    if (this.controller.battle.phase === 'day') return this.paused ? 0 : this.speed;
    return this.isHurried ? HURRIED_SPEED : 1;
  }

  setDaySpeed(speed: DaySpeed): void {
    this.speed = speed;
    this.controller.refresh();
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    this.controller.refresh();
  }

  /** Goes on to the next speed, and ends any pause. */
  cycle(): void {
    this.paused = false;
    this.setDaySpeed(itemAt(DAY_SPEEDS, (DAY_SPEEDS.indexOf(this.speed) + 1) % DAY_SPEEDS.length));
  }
}

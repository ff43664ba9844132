import type { Battle } from '../battle';
import type { Command } from '../commands/command';
import { pickBoon, takeWagerIfSafe } from './boonPicks';
import { Builder, THINK_TICKS } from './Builder';
import { Fighter } from './Fighter';
import { HeroDayPlanner } from './HeroDayPlanner';
import type { Style } from './style';

/** Plays by the player's commands alone, and sees only tonight's wave, as the player does. */
export class Autopilot {
  private readonly builder: Builder;
  private readonly dayPlanner: HeroDayPlanner;
  private readonly fighter: Fighter;

  constructor(private readonly style: Style) {
    this.builder = new Builder(style);
    this.dayPlanner = new HeroDayPlanner(style);
    this.fighter = new Fighter(style);
  }

  /** Its next order, which may be none. Ask on every tick of the day, and of the player's turn. */
  decide(battle: Battle): Command[] {
    if (battle.phase === 'night') return this.fighter.decide(battle);
    if (battle.offer.length > 0 && this.style.picks !== 'none') return pickBoon(battle, this.style);
    if (battle.daylightTicks === 1) return takeWagerIfSafe(battle, this.style);
    if (battle.daylightTicks % THINK_TICKS !== 0) return [];
    const chores = this.dayPlanner.decide(battle);
    return chores.length > 0 ? chores : this.builder.decide(battle);
  }
}

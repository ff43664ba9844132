import type { Battle } from '../battle';
import type { Command } from '../commands/command';
import { Builder, THINK_TICKS } from './Builder';
import { Fighter } from './Fighter';
import { choreFor } from './posts';
import type { Style } from './style';

/** Plays by the player's commands alone, and sees only tonight's wave, as the player does. */
export class Autopilot {
  private readonly builder: Builder;
  private readonly fighter: Fighter;

  constructor(private readonly style: Style) {
    this.builder = new Builder(style);
    this.fighter = new Fighter(style);
  }

  /** Its next order, which may be none. Ask on every tick of the day, and of the player's turn. */
  decide(battle: Battle): Command[] {
    if (battle.phase === 'night') return this.fighter.decide(battle);
    if (battle.daylightTicks % THINK_TICKS !== 0) return [];
    const chore = choreFor(battle, this.style);
    return chore ? [chore] : this.builder.decide(battle);
  }
}

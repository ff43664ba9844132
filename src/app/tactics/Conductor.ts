import { signal, type Signal } from '@preact/signals';
import type { Point } from '../../systems/core/point';
import { ticksIn } from '../../systems/core/time';
import { copyBattle, type Battle } from '../../systems/tactics/battle';
import type { Command, Refusal } from '../../systems/tactics/commands/command';
import { execute } from '../../systems/tactics/commands/execute';
import type { BattleEvent, Events } from '../../systems/tactics/events';
import { isPlayersTurn } from '../../systems/tactics/phases/night';
import { tickBattle } from '../../systems/tactics/tick';
import { Channel } from '../Channel';

const REFUSAL_TICKS = ticksIn(1.2);

export interface ShownRefusal {
  readonly reason: Refusal;
  /** The place that it floats beside, if it has one. */
  readonly at?: Point;
  ticksLeft: number;
}

/** The one door to the battle: commands go in, events and refusals come out, and it can be undone. */
export class Conductor {
  readonly events = new Channel<BattleEvent>();
  /** Changes whenever a preview of the battle may have gone stale. */
  changes = 0;
  refusal?: ShownRefusal;
  private readonly undoPoints: Battle[] = [];
  /** The rest of an order that takes several commands, such as a move and then a blow. */
  private pending: Command[] = [];

  /** Set afresh whenever the HUD has something new to show. */
  private readonly shown: Signal<{ battle: Battle }>;

  constructor(public battle: Battle) {
    this.shown = signal({ battle });
  }

  /** The battle, for a HUD component that should be redrawn when anything changes. */
  watch(): Battle {
    return this.shown.value.battle;
  }

  get canUndo(): boolean {
    return this.undoPoints.length > 0;
  }

  /** By day, or on the player's turn with nothing still playing. */
  get takesOrders(): boolean {
    return this.battle.phase === 'day' || (isPlayersTurn(this.battle) && this.pending.length === 0);
  }

  /** Gives an order, which is one step to undo. Says whether it was taken. */
  give([first, ...rest]: readonly Command[], at?: Point): boolean {
    if (!first) return false;
    this.finishOrder();
    const undoPoint = isPlayersTurn(this.battle) ? copyBattle(this.battle) : undefined;
    if (!this.run(first, at)) return false;
    if (first.type === 'endTurn') this.undoPoints.length = 0;
    else if (undoPoint) this.undoPoints.push(undoPoint);
    this.pending = rest;
    this.runPending();
    return true;
  }

  undo(): void {
    const battle = this.undoPoints.pop();
    if (!battle) return;
    this.battle = battle;
    this.pending = [];
    this.changed();
  }

  /** Skips to the end of a hero's order, so that the next one never has to wait. */
  finishOrder(): void {
    while (this.canUndo && !this.takesOrders) this.advance();
  }

  /** Plays a tick of the battle. */
  advance(): void {
    const events: Events = [];
    const wasTaking = this.takesOrders;
    tickBattle(this.battle, events);
    this.runPending();
    if (this.battle.phase !== 'night' || this.battle.agenda[0]?.kind === 'nightEnd')
      this.undoPoints.length = 0;
    // The swing of an axe is the commonest event, and changes nothing that is shown or planned.
    if (events.some(({ type }) => type !== 'worked') || wasTaking !== this.takesOrders)
      this.changed();
    this.events.publish(events);
  }

  refuse(reason: Refusal | undefined, at?: Point): void {
    this.refusal = reason && { reason, at, ticksLeft: REFUSAL_TICKS };
    this.refresh();
  }

  /** Refusals fade in real time, whatever the battle's speed. */
  ageRefusal(): void {
    if (this.refusal && --this.refusal.ticksLeft <= 0) this.refuse(undefined);
  }

  refresh(): void {
    this.shown.value = { battle: this.battle };
  }

  private changed(): void {
    this.changes++;
    this.refresh();
  }

  private run(command: Command, at?: Point): boolean {
    const events: Events = [];
    const refusal = execute(this.battle, command, events);
    this.refuse(refusal, at);
    if (refusal) return false;
    this.changed();
    this.events.publish(events);
    return true;
  }

  private runPending(): void {
    while (this.pending.length > 0 && this.battle.agenda.length === 0) {
      const [next, ...rest] = this.pending;
      this.pending = next && this.run(next) ? rest : [];
    }
  }
}

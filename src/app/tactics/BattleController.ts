import { signal, type Signal } from '@preact/signals';
import type { Point } from '../../systems/core/point';
import { ticksIn } from '../../systems/core/time';
import { copyBattle, isOver, type Battle } from '../../systems/tactics/battle';
import type { Command, Refusal } from '../../systems/tactics/commands/command';
import { execute } from '../../systems/tactics/commands/execute';
import type { BattleEvent, Events } from '../../systems/tactics/events';
import { isPlayersTurn } from '../../systems/tactics/phases/night';
import { tickBattle } from '../../systems/tactics/tick';
import { Channel } from '../Channel';
import { UndoHistory } from './UndoHistory';

const REFUSAL_TICKS = ticksIn(1.2);

export interface ShownRefusal {
  readonly reason: Refusal;
  /** The place that it floats beside, if it has one. */
  readonly at?: Point;
  ticksLeft: number;
}

/** Runs commands on the battle, publishes its events and refusals, and keeps the undo history. */
export class BattleController {
  readonly events = new Channel<BattleEvent>();
  readonly history: UndoHistory;
  /** How many orders have been given or undone. */
  ordersGiven = 0;
  /** Each command that was carried out, and each undo. */
  readonly taken = new Channel<Command | 'undo'>();
  /** Changes whenever a preview of the battle may have gone stale. */
  changes = 0;
  refusal?: ShownRefusal;
  /** It takes its orders from `replay` alone. */
  isFilm = false;
  /** The battle has changed since the HUD was last refreshed. */
  isHudBehind = false;
  /** The rest of an order that takes several commands, such as a move and then a blow. */
  private pending: Command[] = [];

  /** Set afresh whenever the HUD has something new to show. */
  private readonly shown: Signal<{ battle: Battle }>;

  constructor(
    public battle: Battle,
    undoPoints: readonly Battle[] = [],
  ) {
    this.history = new UndoHistory(undoPoints);
    this.shown = signal({ battle });
  }

  /** The battle, for a HUD component that should be redrawn when anything changes. */
  watch(): Battle {
    return this.shown.value.battle;
  }

  get canUndo(): boolean {
    return !this.history.isEmpty;
  }

  /** By day, or on the player's turn with nothing still playing. */
  get takesOrders(): boolean {
    if (this.isFilm) return false;
    return this.battle.phase === 'day' || (isPlayersTurn(this.battle) && this.pending.length === 0);
  }

  get isHordesTurn(): boolean {
    return !this.takesOrders && !this.canUndo;
  }

  /** Part of the last order has yet to be begun. */
  get isMidOrder(): boolean {
    return this.pending.length > 0;
  }

  /** Gives an order, which is one step to undo. Says whether it was taken. */
  give([first, ...rest]: readonly Command[], at?: Point): boolean {
    if (!first || this.isFilm) return false;
    this.finishOrder();
    const undoPoint = isPlayersTurn(this.battle) ? copyBattle(this.battle) : undefined;
    const events = this.run(first, at);
    if (!events) return false;
    this.ordersGiven++;
    if (first.type === 'endTurn') this.history.settle();
    else if (undoPoint) this.history.beginStep(undoPoint);
    this.events.publish(events);
    this.pending = rest;
    this.runPending();
    return true;
  }

  /** Carries out an order of a film, which cannot be undone. */
  replay(command: Command): void {
    this.events.publish(this.run(command) ?? []);
  }

  undo(): void {
    const battle = this.history.takeBack();
    if (!battle) return;
    this.battle = battle;
    this.ordersGiven++;
    this.pending = [];
    this.changed();
    this.taken.publish(['undo']);
  }

  /** Skips to the end of a hero's order, so that the next one never has to wait. */
  finishOrder(): void {
    while (this.canUndo && !this.takesOrders && !isOver(this.battle)) this.advance();
  }

  /** Makes the turn's orders final, even one that lost the battle. */
  settle(): void {
    this.history.settle();
    this.changed();
  }

  /** Plays a tick of the battle. */
  advance(): void {
    const events: Events = [];
    const wasTaking = this.takesOrders;
    const phaseBefore = this.battle.phase;
    tickBattle(this.battle, events);
    this.runPending();
    // An order that wins the night is final. One that loses the battle can still be undone.
    const { phase, agenda } = this.battle;
    if (phase === 'day' || phase === 'won' || agenda[0]?.kind === 'nightEnd') this.history.settle();
    // The swing of an axe is the commonest event, and changes nothing that is shown or planned.
    if (events.some(({ type }) => type !== 'worked') || wasTaking !== this.takesOrders) {
      this.changes++;
      // A busy day, or a horde on the move, changes on every tick, so the session catches up on a timer.
      const isBusy = phase === phaseBefore && wasTaking === this.takesOrders && !this.canUndo;
      if (isBusy) this.isHudBehind = true;
      else this.refresh();
    }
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
    this.isHudBehind = false;
    this.shown.value = { battle: this.battle };
  }

  private changed(): void {
    this.changes++;
    this.refresh();
  }

  /** Executes a command and returns its events, or nothing if it is refused. */
  private run(command: Command, at?: Point): Events | undefined {
    const events: Events = [];
    const refusal = execute(this.battle, command, events);
    this.refuse(refusal, at);
    if (refusal) return undefined;
    this.changed();
    this.taken.publish([command]);
    return events;
  }

  private runPending(): void {
    if (isOver(this.battle)) this.pending = [];
    while (this.pending.length > 0 && this.battle.agenda.length === 0) {
      const [next, ...rest] = this.pending;
      const events = next && this.run(next);
      this.pending = events ? rest : [];
      if (events) this.events.publish(events);
    }
  }
}

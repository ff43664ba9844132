import type { Battle } from '../../systems/tactics/battle';
import type { BattleEvent, Events } from '../../systems/tactics/events';
import { Channel } from '../Channel';

/** The orders of this turn that can still be taken back. */
export class UndoHistory {
  /** Every event, held back for as long as it could be undone. */
  readonly settled = new Channel<BattleEvent>();
  private readonly steps: { readonly before: Battle; readonly events: Events }[];

  constructor(undoPoints: readonly Battle[]) {
    this.steps = undoPoints.map((before) => ({ before, events: [] }));
  }

  get isEmpty(): boolean {
    return this.steps.length === 0;
  }

  /** The battle as it stood before each order. */
  get undoPoints(): Battle[] {
    return this.steps.map(({ before }) => before);
  }

  beginStep(before: Battle): void {
    this.steps.push({ before, events: [] });
  }

  note(events: Events): void {
    const step = this.steps.at(-1);
    if (step) step.events.push(...events);
    else this.settled.publish(events);
  }

  /** Forgets the last order and its events, and gives the battle from before it. */
  takeBack(): Battle | undefined {
    return this.steps.pop()?.before;
  }

  settle(): void {
    this.settled.publish(this.steps.splice(0).flatMap(({ events }) => events));
  }
}

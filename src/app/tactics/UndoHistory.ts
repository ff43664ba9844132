import type { Deeds } from '../../systems/progress/deeds';
import type { Battle } from '../../systems/tactics/battle';
import { Channel } from '../Channel';

/** The orders of this turn that can still be taken back. */
export class UndoHistory {
  /** Every deed, held back for as long as it could be undone. */
  readonly settled = new Channel<Deeds>();
  private readonly steps: { readonly before: Battle; deeds: Deeds[] }[];

  constructor(undoPoints: readonly Battle[]) {
    this.steps = undoPoints.map((before) => ({ before, deeds: [] }));
  }

  get isEmpty(): boolean {
    return this.steps.length === 0;
  }

  /** The battle as it stood before each order. */
  get undoPoints(): Battle[] {
    return this.steps.map(({ before }) => before);
  }

  /** What each order has done. */
  get heldDeeds(): readonly (readonly Deeds[])[] {
    return this.steps.map(({ deeds }) => deeds);
  }

  set heldDeeds(held: readonly (readonly Deeds[])[]) {
    this.steps.forEach((step, index) => (step.deeds = [...(held[index] ?? [])]));
  }

  beginStep(before: Battle): void {
    this.steps.push({ before, deeds: [] });
  }

  note(deeds: Deeds): void {
    const step = this.steps.at(-1);
    if (step) step.deeds.push(deeds);
    else this.settled.publish([deeds]);
  }

  /** Forgets the last order and its deeds, and gives the battle from before it. */
  takeBack(): Battle | undefined {
    return this.steps.pop()?.before;
  }

  settle(): void {
    this.settled.publish(this.steps.splice(0).flatMap(({ deeds }) => deeds));
  }
}

import type { Painter } from './Painter';
import { QuadQueue } from './QuadQueue';

/** A part of the picture that seldom changes, kept as quads for as long as its inputs are the same. */
export class Sheet {
  private readonly quads = new QuadQueue();
  private inputs?: readonly unknown[];

  /** `inputs` must name everything that can change what `paint` paints. */
  draw(painter: Painter, inputs: readonly unknown[], paint: () => void): void {
    if (!this.inputs?.every((input, index) => input === inputs[index])) {
      this.inputs = inputs;
      painter.record(this.quads, paint);
    }
    painter.replay(this.quads);
  }
}

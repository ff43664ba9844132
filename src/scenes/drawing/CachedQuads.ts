import type { Painter } from './Painter';
import { QuadQueue } from './QuadQueue';

/** A part of the picture that seldom changes, kept as quads for as long as its inputs are the same. */
export class CachedQuads {
  private readonly quads = new QuadQueue();
  private inputs?: readonly unknown[];
  private artRevision = 0;

  /** `inputs` must name everything but the art that can change what `paint` paints. */
  draw(painter: Painter, inputs: readonly unknown[], paint: () => void): void {
    if (this.artRevision !== painter.art.revision || !this.isPaintedFrom(inputs)) {
      this.artRevision = painter.art.revision;
      this.inputs = inputs;
      painter.record(this.quads, paint);
    }
    painter.replay(this.quads);
  }

  private isPaintedFrom(inputs: readonly unknown[]): boolean {
    const known = this.inputs;
    if (!known) return false;
    for (let index = 0; index < inputs.length; index++)
      if (inputs[index] !== known[index]) return false;
    return true;
  }
}

/* eslint-disable @typescript-eslint/no-non-null-assertion -- typed arrays, read within bounds on a hot path */

/** A binary heap of whole numbers in typed arrays, so that a search makes no garbage. */
export class MinHeap {
  size = 0;
  private items = new Int32Array(256);
  private priorities = new Float64Array(256);

  push(item: number, priority: number): void {
    if (this.size === this.items.length) this.grow();
    const { items, priorities } = this;
    let at = this.size++;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      if (priorities[parent]! <= priority) break;
      items[at] = items[parent]!;
      priorities[at] = priorities[parent]!;
      at = parent;
    }
    items[at] = item;
    priorities[at] = priority;
  }

  /** Removes the item of least priority. The heap must not be empty. */
  pop(): number {
    const { items, priorities } = this;
    const least = items[0]!;
    const last = --this.size;
    const priority = priorities[last]!;
    // The hole sinks to a leaf with no branch for the processor to guess, and the last item, which
    // mostly belongs near there, then rises to its place.
    priorities[last] = Infinity;
    let at = 0;
    for (let child = 1; child < last; child = at * 2 + 1) {
      child += +(priorities[child + 1]! < priorities[child]!);
      items[at] = items[child]!;
      priorities[at] = priorities[child]!;
      at = child;
    }
    while (at > 0) {
      const parent = (at - 1) >> 1;
      if (priorities[parent]! < priority) break;
      items[at] = items[parent]!;
      priorities[at] = priorities[parent]!;
      at = parent;
    }
    items[at] = items[last]!;
    priorities[at] = priority;
    return least;
  }

  private grow(): void {
    const { items, priorities } = this;
    (this.items = new Int32Array(items.length * 2)).set(items);
    (this.priorities = new Float64Array(items.length * 2)).set(priorities);
  }
}

/* eslint-disable @typescript-eslint/no-non-null-assertion -- typed arrays, read within bounds on the hottest path */
import { QUAD, type QuadQueue } from './QuadQueue';

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

const DIGIT_BITS = 8;
const DIGITS = 1 << DIGIT_BITS;

/** A radix sort: it keeps equals in the order that they came, and is several times quicker than `sort`. */
export class DepthSorter {
  private order = new Int32Array(0);
  private spare = new Int32Array(0);
  private ranks = new Int32Array(0);
  private readonly starts = new Int32Array(DIGITS);

  /** The indexes of the quads that touch the view, from least depth to greatest. */
  sort(queue: QuadQueue, view: Bounds): Int32Array {
    if (this.order.length < queue.length) {
      this.order = new Int32Array(queue.length * 2);
      this.spare = new Int32Array(queue.length * 2);
      this.ranks = new Int32Array(queue.length * 2);
    }
    const count = this.rankVisible(queue, view);
    for (let shift = 0; shift < 32; shift += DIGIT_BITS) this.sortByDigit(count, shift);
    return this.order.subarray(0, count);
  }

  private rankVisible({ floats, words, length }: QuadQueue, view: Bounds): number {
    const { order, ranks } = this;
    const { left, top, right, bottom } = view;
    const misses = (at: number, low: number, high: number): boolean =>
      floats[at]! < low
        ? floats[at + 2]! < low && floats[at + 4]! < low && floats[at + 6]! < low
        : floats[at]! > high &&
          floats[at + 2]! > high &&
          floats[at + 4]! > high &&
          floats[at + 6]! > high;
    let count = 0;
    for (let index = 0, at = 0; index < length; index++, at += QUAD.size) {
      if (misses(at, left, right) || misses(at + 1, top, bottom)) continue;
      // A float's bits, turned into an unsigned integer that sorts as the float does.
      const bits = words[at + QUAD.depth]!;
      ranks[index] = bits < 0 ? ~bits : bits | 0x8000_0000;
      order[count++] = index;
    }
    return count;
  }

  private sortByDigit(count: number, shift: number): void {
    const { order, spare, ranks, starts } = this;
    starts.fill(0);
    for (let place = 0; place < count; place++)
      starts[(ranks[order[place]!]! >>> shift) & (DIGITS - 1)]!++;
    for (let digit = 0, start = 0; digit < DIGITS; digit++) {
      const size = starts[digit]!;
      starts[digit] = start;
      start += size;
    }
    for (let place = 0; place < count; place++) {
      const index = order[place]!;
      spare[starts[(ranks[index]! >>> shift) & (DIGITS - 1)]!++] = index;
    }
    this.order = spare;
    this.spare = order;
  }
}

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
const PASSES = 32 / DIGIT_BITS;

/** A radix sort: it keeps equals in the order that they came, and is several times quicker than `sort`. */
export class DepthSorter {
  /** After `sort`, the first entries are the visible quads' indexes in drawing order. */
  order = new Int32Array(0);
  private spare = new Int32Array(0);
  private ranks = new Int32Array(0);
  /** For each of a rank's digits, how many have each value, and then where the next of those goes. */
  private readonly tallies = new Int32Array(PASSES * DIGITS);

  /** Lists the quads that touch the view, from least depth to greatest, and gives their count. */
  sort(queue: QuadQueue, view: Bounds): number {
    if (this.order.length < queue.length) {
      this.order = new Int32Array(queue.length * 2);
      this.spare = new Int32Array(queue.length * 2);
      this.ranks = new Int32Array(queue.length * 2);
    }
    const count = this.rankVisible(queue, view);
    for (let pass = 0; pass < PASSES; pass++) this.sortByDigit(count, pass);
    return count;
  }

  private rankVisible({ floats, words, length }: QuadQueue, view: Bounds): number {
    const { order, ranks, tallies } = this;
    const { left, top, right, bottom } = view;
    for (let at = 0; at < tallies.length; at++) tallies[at] = 0;
    let count = 0;
    for (let index = 0, at = 0; index < length; index++, at += QUAD.size) {
      if (misses(floats, at, left, right) || misses(floats, at + 1, top, bottom)) continue;
      // A float's bits, turned into an unsigned integer that sorts as the float does.
      const bits = words[at + QUAD.depth]!;
      const rank = (ranks[index] = bits < 0 ? ~bits : bits | 0x8000_0000);
      tallies[tallyOf(rank, 0)]!++;
      tallies[tallyOf(rank, 1)]!++;
      tallies[tallyOf(rank, 2)]!++;
      tallies[tallyOf(rank, 3)]!++;
      order[count++] = index;
    }
    return count;
  }

  private sortByDigit(count: number, pass: number): void {
    const { order, spare, ranks, tallies } = this;
    for (let at = pass * DIGITS, start = 0; start < count; at++) {
      const size = tallies[at]!;
      tallies[at] = start;
      start += size;
    }
    for (let place = 0; place < count; place++) {
      const index = order[place]!;
      spare[tallies[tallyOf(ranks[index]!, pass)]!++] = index;
    }
    this.order = spare;
    this.spare = order;
  }
}

function tallyOf(rank: number, pass: number): number {
  return pass * DIGITS + ((rank >>> (pass * DIGIT_BITS)) & (DIGITS - 1));
}

/** Whether four corners all lie to one side of a span. */
function misses(floats: Float32Array, at: number, low: number, high: number): boolean {
  return floats[at]! < low
    ? floats[at + 2]! < low && floats[at + 4]! < low && floats[at + 6]! < low
    : floats[at]! > high &&
        floats[at + 2]! > high &&
        floats[at + 4]! > high &&
        floats[at + 6]! > high;
}

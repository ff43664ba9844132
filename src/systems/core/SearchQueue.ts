/* eslint-disable @typescript-eslint/no-non-null-assertion -- typed arrays, read within bounds on a hot path */

const BUCKETS_A_UNIT = 32;
/** Whatever lies further off shares the last bucket, which is slower but still in order. */
const BUCKETS = 1 << 16;
const END = -1;
const FIRST_ROOM = 1024;

/**
 * A priority queue for a search, whose priorities only rise. Items wait unsorted in narrow buckets,
 * and only the nearest few are ever sorted. An item level with the last one popped goes next, which heads for the goal.
 */
export class SearchQueue {
  /** The nearest bucket, sorted with the least priority last. */
  private nearItems = new Int32Array(FIRST_ROOM);
  private nearPriorities = new Float64Array(FIRST_ROOM);
  private nearCount = 0;

  /** Each later bucket is a linked list of entries. */
  private readonly heads = new Int32Array(BUCKETS).fill(END);
  private links = new Int32Array(FIRST_ROOM);
  private items = new Int32Array(FIRST_ROOM);
  private priorities = new Float64Array(FIRST_ROOM);
  private pushes = 0;

  private origin = 0;
  private bucket = 0;
  private lastBucket = 0;

  /** Empties it, for a search whose least priority is `origin`. */
  reset(origin: number): void {
    this.heads.fill(END, this.bucket, this.lastBucket + 1);
    this.nearCount = this.pushes = this.bucket = this.lastBucket = 0;
    this.origin = origin;
  }

  push(item: number, priority: number): void {
    if (this.pushes === this.items.length) this.grow();
    const entry = this.pushes++;
    const offset = (priority - this.origin) * BUCKETS_A_UNIT;
    const bucket = offset < BUCKETS ? offset | 0 : BUCKETS - 1;
    if (bucket <= this.bucket) {
      this.insertNear(item, priority);
      return;
    }
    this.items[entry] = item;
    this.priorities[entry] = priority;
    this.links[entry] = this.heads[bucket]!;
    this.heads[bucket] = entry;
    if (bucket > this.lastBucket) this.lastBucket = bucket;
  }

  /** An item of least priority, or -1. It may leave out items for which `isWanted` holds a zero. */
  pop(isWanted: Uint8Array): number {
    if (this.nearCount === 0) this.openNextBucket(isWanted);
    return this.nearCount === 0 ? END : this.nearItems[--this.nearCount]!;
  }

  private openNextBucket(isWanted: Uint8Array): void {
    const { heads, items, links, priorities, lastBucket } = this;
    let { bucket } = this;
    while (this.nearCount === 0 && bucket < lastBucket) {
      let entry = heads[++bucket]!;
      if (entry === END) continue;
      heads[bucket] = END;
      for (; entry !== END; entry = links[entry]!) {
        if (isWanted[items[entry]!] !== 0) this.insertNear(items[entry]!, priorities[entry]!);
      }
    }
    this.bucket = bucket;
  }

  private insertNear(item: number, priority: number): void {
    const { nearItems, nearPriorities } = this;
    let at = this.nearCount++;
    for (; at > 0 && nearPriorities[at - 1]! < priority; at--) {
      nearItems[at] = nearItems[at - 1]!;
      nearPriorities[at] = nearPriorities[at - 1]!;
    }
    nearItems[at] = item;
    nearPriorities[at] = priority;
  }

  private grow(): void {
    const { nearItems, nearPriorities, links, items, priorities } = this;
    const room = items.length * 2;
    (this.nearItems = new Int32Array(room)).set(nearItems);
    (this.nearPriorities = new Float64Array(room)).set(nearPriorities);
    (this.links = new Int32Array(room)).set(links);
    (this.items = new Int32Array(room)).set(items);
    (this.priorities = new Float64Array(room)).set(priorities);
  }
}

/* eslint-disable @typescript-eslint/no-non-null-assertion -- typed arrays, read within bounds on the hottest path */
import { QUAD, type QuadQueue } from './QuadQueue';

/** Four vertices, each of x, y, u with v, added colour with texture unit, and tint. */
const BATCHED_SIZE = 20;
const U_BITS = 0xffff;

/**
 * Copies the quads named in `order` from `first` on, for as long as they share a texture and at most
 * until `last`, and gives the place at which it stopped. It is written out flat, since every quad of
 * every frame comes through here.
 */
export function copyRun(
  { words }: QuadQueue,
  order: Int32Array,
  first: number,
  last: number,
  vertices: Uint32Array,
  alreadyBatched: number,
  unit: number,
): number {
  const texture = words[order[first]! * QUAD.size + QUAD.texture];
  const unitByte = unit << 24;
  let place = first;
  for (let to = alreadyBatched * BATCHED_SIZE; place < last; place++, to += BATCHED_SIZE) {
    const from = order[place]! * QUAD.size;
    if (words[from + QUAD.texture] !== texture) break;
    const tints = from + QUAD.tints;
    const adds = from + QUAD.adds;
    const topLeft = words[from + QUAD.uv]!;
    const bottomRight = words[from + QUAD.uv + 1]!;
    // Phaser's vertices go bottom-left, top-left, bottom-right, top-right.
    vertices[to] = words[from + 6]!;
    vertices[to + 1] = words[from + 7]!;
    vertices[to + 2] = (topLeft & U_BITS) | (bottomRight & ~U_BITS);
    vertices[to + 3] = words[adds + 3]! | unitByte;
    vertices[to + 4] = words[tints + 3]!;
    vertices[to + 5] = words[from]!;
    vertices[to + 6] = words[from + 1]!;
    vertices[to + 7] = topLeft;
    vertices[to + 8] = words[adds]! | unitByte;
    vertices[to + 9] = words[tints]!;
    vertices[to + 10] = words[from + 4]!;
    vertices[to + 11] = words[from + 5]!;
    vertices[to + 12] = bottomRight;
    vertices[to + 13] = words[adds + 2]! | unitByte;
    vertices[to + 14] = words[tints + 2]!;
    vertices[to + 15] = words[from + 2]!;
    vertices[to + 16] = words[from + 3]!;
    vertices[to + 17] = (bottomRight & U_BITS) | (topLeft & ~U_BITS);
    vertices[to + 18] = words[adds + 1]! | unitByte;
    vertices[to + 19] = words[tints + 1]!;
  }
  return place;
}

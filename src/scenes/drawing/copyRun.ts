/* eslint-disable @typescript-eslint/no-non-null-assertion -- typed arrays, read within bounds on the hottest path */
import { QUAD, type QuadQueue } from './QuadQueue';

/** Two views of the sprite batch's vertices, and the camera that they are seen through. */
export interface VertexBuffer {
  readonly floats: Float32Array;
  readonly words: Uint32Array;
  readonly zoom: number;
  readonly shiftX: number;
  readonly shiftY: number;
}

/** Four vertices of x, y, u, v, texture unit, added colour and tint. */
const BATCHED_SIZE = 28;

/**
 * Copies the quads named in `order` from `first` on, for as long as they share a texture and at most
 * until `last`, and gives the place at which it stopped. It is written out flat, since every quad of
 * every frame comes through here.
 */
export function copyRun(
  { floats, words }: QuadQueue,
  order: Int32Array,
  first: number,
  last: number,
  { floats: out, words: outWords, zoom, shiftX, shiftY }: VertexBuffer,
  alreadyBatched: number,
  unit: number,
): number {
  const texture = words[order[first]! * QUAD.size + QUAD.texture];
  let place = first;
  for (let to = alreadyBatched * BATCHED_SIZE; place < last; place++, to += BATCHED_SIZE) {
    const from = order[place]! * QUAD.size;
    if (words[from + QUAD.texture] !== texture) break;
    const tints = from + QUAD.tints;
    const adds = from + QUAD.adds;
    const uv = from + QUAD.uv;
    // Phaser's vertices go bottom-left, top-left, bottom-right, top-right.
    out[to] = floats[from + 6]! * zoom + shiftX;
    out[to + 1] = floats[from + 7]! * zoom + shiftY;
    out[to + 7] = floats[from]! * zoom + shiftX;
    out[to + 8] = floats[from + 1]! * zoom + shiftY;
    out[to + 14] = floats[from + 4]! * zoom + shiftX;
    out[to + 15] = floats[from + 5]! * zoom + shiftY;
    out[to + 21] = floats[from + 2]! * zoom + shiftX;
    out[to + 22] = floats[from + 3]! * zoom + shiftY;
    outWords[to + 2] = outWords[to + 9] = words[uv]!;
    outWords[to + 10] = outWords[to + 24] = words[uv + 1]!;
    outWords[to + 16] = outWords[to + 23] = words[uv + 2]!;
    outWords[to + 3] = outWords[to + 17] = words[uv + 3]!;
    out[to + 4] = out[to + 11] = out[to + 18] = out[to + 25] = unit;
    outWords[to + 5] = words[adds + 3]!;
    outWords[to + 6] = words[tints + 3]!;
    outWords[to + 12] = words[adds]!;
    outWords[to + 13] = words[tints]!;
    outWords[to + 19] = words[adds + 2]!;
    outWords[to + 20] = words[tints + 2]!;
    outWords[to + 26] = words[adds + 1]!;
    outWords[to + 27] = words[tints + 1]!;
  }
  return place;
}

/* eslint-disable @typescript-eslint/no-non-null-assertion -- typed arrays, read within bounds on the hottest path */
import type { Texture } from './Mosaic';

/** Where each part of a quad lies among its numbers. Corners go clockwise from the top-left. */
export const QUAD = {
  /** An x and a y for each corner. */
  corners: 0,
  /** Left, top, right and bottom. */
  uv: 8,
  /** For each corner, the colour that multiplies it, with its alpha; then the one that is added. */
  tints: 12,
  adds: 16,
  depth: 20,
  size: 21,
} as const;

/** Quads, in one flat buffer that makes no garbage. `floats` and `words` are two views of it. */
export class QuadQueue {
  floats = new Float32Array(8 * QUAD.size);
  words = new Int32Array(this.floats.buffer);
  readonly textures: Texture[] = [];
  length = 0;

  /** Makes room for a quad, and gives the index of its first number. */
  add(texture: Texture, depth: number): number {
    this.reserve(1);
    const at = this.length * QUAD.size;
    this.textures[this.length++] = texture;
    // Adding zero makes −0 sort with 0.
    this.floats[at + QUAD.depth] = depth + 0;
    return at;
  }

  append(other: QuadQueue): void {
    this.reserve(other.length);
    const { words, textures, length } = this;
    const [from, to] = [other.words, length * QUAD.size];
    for (let index = 0; index < other.length * QUAD.size; index++) words[to + index] = from[index]!;
    for (let index = 0; index < other.length; index++)
      textures[length + index] = other.textures[index]!;
    this.length += other.length;
  }

  private reserve(quads: number): void {
    const needed = (this.length + quads) * QUAD.size;
    if (needed <= this.words.length) return;
    const words = new Int32Array(Math.max(needed, this.words.length * 2));
    words.set(this.words);
    this.words = words;
    this.floats = new Float32Array(words.buffer);
  }
}

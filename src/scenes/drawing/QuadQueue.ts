import type { Frame } from './Clip';

/** The offset of each field of a quad in the buffer. Corners go clockwise from the top-left. */
export const QUAD = {
  /** An x and a y for each corner. */
  corners: 0,
  /** The frame's top-left corner and its bottom-right, by `packUv`. */
  uv: 8,
  /** For each corner, the colour that multiplies it, with its alpha; then the one that is added. */
  tints: 10,
  adds: 14,
  depth: 18,
  /** Its place in `Art.textures`. */
  texture: 19,
  size: 20,
} as const;

export function packUv(u: number, v: number): number {
  return u | (v << 16);
}

/** Quads, in one flat buffer that makes no garbage. `floats` and `words` are two views of it. */
export class QuadQueue {
  floats = new Float32Array(8 * QUAD.size);
  words = new Int32Array(this.floats.buffer);
  length = 0;
  private filled = this.words.subarray(0, 0);

  /** Begins a quad, which still needs corners and colours, and gives the index of its first number. */
  add({ texture, u0, v0, u1, v1 }: Frame, depth: number): number {
    const at = this.addBare(texture, depth);
    const { words } = this;
    words[at + QUAD.uv] = packUv(u0, v0);
    words[at + QUAD.uv + 1] = packUv(u1, v1);
    return at;
  }

  /** As `add`, for a caller that writes the uv too. */
  addBare(texture: number, depth: number): number {
    const at = this.length * QUAD.size;
    if (at === this.words.length) this.reserve(1);
    this.length++;
    this.words[at + QUAD.texture] = texture;
    // Adding zero makes −0 sort with 0.
    this.floats[at + QUAD.depth] = depth + 0;
    return at;
  }

  /** One colour for all four corners. `tint` has its alpha in it. */
  colour(at: number, tint: number, add: number): void {
    const { words } = this;
    const tints = at + QUAD.tints;
    const adds = at + QUAD.adds;
    words[tints] = words[tints + 1] = words[tints + 2] = words[tints + 3] = tint;
    words[adds] = words[adds + 1] = words[adds + 2] = words[adds + 3] = add;
  }

  /** Puts one corner at a point. */
  pin(at: number, corner: number, x: number, y: number): void {
    const { floats } = this;
    floats[at + corner * 2] = x;
    floats[at + corner * 2 + 1] = y;
  }

  /** Makes a quad an upright box. Its top and bottom are measured from `y`, about which it leans. */
  stand(
    at: number,
    left: number,
    right: number,
    y: number,
    top: number,
    bottom: number,
    lean: number,
  ): void {
    const { floats } = this;
    floats[at] = left - top * lean;
    floats[at + 2] = right - top * lean;
    floats[at + 4] = right - bottom * lean;
    floats[at + 6] = left - bottom * lean;
    floats[at + 1] = floats[at + 3] = y + top;
    floats[at + 5] = floats[at + 7] = y + bottom;
  }

  append(other: QuadQueue): void {
    this.reserve(other.length);
    const size = other.length * QUAD.size;
    if (other.filled.length !== size) other.filled = other.words.subarray(0, size);
    this.words.set(other.filled, this.length * QUAD.size);
    this.length += other.length;
  }

  private reserve(quads: number): void {
    const needed = (this.length + quads) * QUAD.size;
    if (needed <= this.words.length) return;
    const words = new Int32Array(Math.max(needed, this.words.length * 2));
    words.set(this.words);
    this.words = words;
    this.floats = new Float32Array(words.buffer);
    this.filled = words.subarray(0, 0);
  }
}

/* eslint-disable @typescript-eslint/no-non-null-assertion -- typed arrays, read within bounds on the hottest path */
import type Phaser from 'phaser';

type Page = Phaser.Textures.TextureSource;
type BatchHandler = Phaser.Renderer.WebGL.RenderNodes.BatchHandlerQuad;

/** Four corners, then a texture rectangle. */
const FLOATS_PER_QUAD = 12;
/** A multiplied and an added colour for each corner. */
const COLOURS_PER_QUAD = 8;
/** A sort key is a depth's 32 bits above a 20-bit index, which a double holds exactly. */
const INDEX_RANGE = 0x10_0000;

/**
 * A draw call's shader can sample every page in that call, and without a GPU each of them costs on
 * every pixel. Cutting a frame into a few calls lets the ground, which is most of the pixels and
 * few of the pages, be drawn cheaply.
 */
const SCREENS_PER_CALL = 0.35;
const MOST_CALLS = 9;

const RENDER_OPTIONS = { multiTexturing: true };

const depthAsFloat = new Float32Array(1);
const depthAsBits = new Int32Array(depthAsFloat.buffer);

/** An unsigned integer that sorts as the depth does. */
function depthRank(depth: number): number {
  depthAsFloat[0] = depth + 0;
  const bits = depthAsBits[0]!;
  return (bits < 0 ? ~bits : bits | 0x8000_0000) >>> 0;
}

/** Roughly the pixels that a quad fills: none if its middle is well off the screen. */
function areaOf(
  corners: Float32Array,
  { width, height }: { width: number; height: number },
): number {
  const [x, y] = [
    (corners[0]! + corners[4]!) / width - 1,
    (corners[1]! + corners[5]!) / height - 1,
  ];
  if (Math.abs(x) > 1.1 || Math.abs(y) > 1.1) return 0;
  const crossed =
    (corners[4]! - corners[0]!) * (corners[7]! - corners[3]!) -
    (corners[5]! - corners[1]!) * (corners[6]! - corners[2]!);
  return Math.abs(crossed) / 2;
}

/**
 * A frame's quads, in flat arrays that make no garbage. To add one, fill in `corners`, `uv` and
 * `colours`, which are laid out as Phaser's batch handler takes them, and call `push`.
 */
export class QuadQueue {
  /** Top-left, bottom-left, bottom-right, top-right. */
  readonly corners = new Float32Array(8);
  readonly uv = { u0: 0.5, v0: 0.5, u1: 0.5, v1: 0.5 };
  /** Top-left, bottom-left, top-right, bottom-right: first multiplied, then added. */
  readonly colours = new Uint32Array(COLOURS_PER_QUAD);
  length = 0;

  private keys = new Float64Array(1024);
  private floats = new Float32Array(this.keys.length * FLOATS_PER_QUAD);
  private words = new Uint32Array(this.keys.length * COLOURS_PER_QUAD);
  private readonly pages: Page[] = [];

  push(page: Page, depth: number): void {
    if (this.length === this.keys.length) this.grow();
    const { corners, uv, colours, floats, words } = this;
    const index = this.length++;
    const at = index * FLOATS_PER_QUAD;
    for (let i = 0; i < 8; i++) {
      floats[at + i] = corners[i]!;
      words[index * COLOURS_PER_QUAD + i] = colours[i]!;
    }
    floats[at + 8] = uv.u0;
    floats[at + 9] = uv.v0;
    floats[at + 10] = uv.u1;
    floats[at + 11] = uv.v1;
    this.pages[index] = page;
    this.keys[index] = depthRank(depth) * INDEX_RANGE + index;
  }

  /** Hands the quads over from least depth to greatest, equals in the order that they came. */
  submit(
    handler: BatchHandler,
    context: Phaser.Renderer.WebGL.DrawingContext,
    { a, b, c, d, e, f }: Phaser.GameObjects.Components.TransformMatrix,
  ): void {
    const { corners, uv, colours, floats, words, pages } = this;
    const keys = this.keys.subarray(0, this.length).sort();
    const pixelsPerCall = context.width * context.height * SCREENS_PER_CALL;
    let pixels = 0;
    let calls = 1;
    for (let order = 0; order < keys.length; order++) {
      const key = keys[order]!;
      const index = key - Math.floor(key / INDEX_RANGE) * INDEX_RANGE;
      const at = index * FLOATS_PER_QUAD;
      for (let i = 0; i < 8; i += 2) {
        const x = floats[at + i]!;
        const y = floats[at + i + 1]!;
        corners[i] = a * x + c * y + e;
        corners[i + 1] = b * x + d * y + f;
      }
      for (let i = 0; i < COLOURS_PER_QUAD; i++) colours[i] = words[index * COLOURS_PER_QUAD + i]!;
      uv.u0 = floats[at + 8]!;
      uv.v0 = floats[at + 9]!;
      uv.u1 = floats[at + 10]!;
      uv.v1 = floats[at + 11]!;
      handler.batchQuad(context, pages[index]!.glTexture!, corners, uv, colours, RENDER_OPTIONS);
      pixels += areaOf(corners, context);
      if (pixels > pixelsPerCall && calls++ < MOST_CALLS) {
        handler.pushCurrentBatchEntry();
        pixels = 0;
      }
    }
  }

  private grow(): void {
    const { keys, floats, words } = this;
    (this.keys = new Float64Array(keys.length * 2)).set(keys);
    (this.floats = new Float32Array(floats.length * 2)).set(floats);
    (this.words = new Uint32Array(words.length * 2)).set(words);
  }
}

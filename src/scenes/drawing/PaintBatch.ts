/* eslint-disable @typescript-eslint/no-non-null-assertion -- typed arrays, read within bounds on the hottest path */
import Phaser from 'phaser';
import { DepthSorter } from './DepthSorter';
import type { Texture } from './Mosaic';
import { QUAD, type QuadQueue } from './QuadQueue';

/**
 * A draw call's shader can sample every texture in that call, and without a GPU each of them costs
 * on every pixel. So a call that already covers this much is ended rather than given another.
 */
const SCREENS_PER_CALL = 0.35;
const MOST_CUTS = 3;

/** Phaser's vertices go bottom-left, top-left, bottom-right, top-right: these are their corners. */
const VERTEX_CORNERS = Int32Array.of(3, 0, 2, 1);

/**
 * Phaser's sprite batch with the painter's one way of tinting in place of its eight. Without a GPU
 * every branch of a shader is paid for on every pixel.
 */
export class PaintBatch extends Phaser.Renderer.WebGL.RenderNodes.BatchHandlerQuad {
  static readonly NAME = 'PaintBatch';
  private readonly sorter = new DepthSorter();

  constructor(manager: Phaser.Renderer.WebGL.RenderNodes.RenderNodeManager) {
    super(manager, { name: PaintBatch.NAME });
    this.programManager.replaceAddition('Tint', {
      name: 'MultiplyThenAdd',
      additions: {
        fragmentProcess: `
          vec3 lit = min(fragColor.rgb * outTint.bgr + outTintEffect.bgr * fragColor.a, fragColor.a);
          fragColor = vec4(lit, fragColor.a) * outTint.a;`,
      },
    });
  }

  /** As `batchQuad` for each quad in view, but settling the options once. The camera never rolls. */
  batchQueue(
    context: Phaser.Renderer.WebGL.DrawingContext,
    queue: QuadQueue,
    textures: readonly Texture[],
    { a: zoom, e: shiftX, f: shiftY }: Phaser.GameObjects.Components.TransformMatrix,
  ): void {
    const options = { multiTexturing: true, alphaStrategy: context.alphaStrategy };
    this.manager.setCurrentBatchNode(this, context);
    this.updateRenderOptions(options);
    this.updateShaderConfig();

    const [width, height] = [context.width / zoom, context.height / zoom];
    const [left, top] = [-shiftX / zoom, -shiftY / zoom];
    const order = this.sorter.sort(queue, { left, top, right: left + width, bottom: top + height });
    const { floats, words } = queue;
    const { viewF32, viewU32 } = this.vertexBufferLayout.buffer;
    const areaPerCall = width * height * SCREENS_PER_CALL;
    let area = 0;
    for (let place = 0; place < order.length; place++) {
      const from = order[place]! * QUAD.size;
      const texture = textures[words[from + QUAD.texture]!]!;
      if (texture.batchUnit < 0 && area > areaPerCall && this.batchEntries.length < MOST_CUTS) {
        this.pushCurrentBatchEntry();
        area = 0;
      }
      const unit = texture.batchUnit < 0 ? this.batchTextures(texture, options) : texture.batchUnit;
      let to = this.instanceCount * this.floatsPerInstance;
      for (let vertex = 0; vertex < 4; vertex++) {
        const corner = VERTEX_CORNERS[vertex]!;
        viewF32![to++] = floats[from + corner * 2]! * zoom + shiftX;
        viewF32![to++] = floats[from + corner * 2 + 1]! * zoom + shiftY;
        viewF32![to++] = floats[from + QUAD.uv + (vertex & 2)]!;
        viewF32![to++] = floats[from + QUAD.uv + 1 + (corner & 2)]!;
        viewF32![to++] = unit;
        viewU32![to++] = words[from + QUAD.adds + corner]!;
        viewU32![to++] = words[from + QUAD.tints + corner]!;
      }
      this.currentBatchEntry.count++;
      if (++this.instanceCount === this.instancesPerBatch) this.run(context);
      if (area <= areaPerCall) area += areaOf(floats, from);
    }
  }
}

function areaOf(floats: Float32Array, at: number): number {
  const crossed =
    (floats[at + 4]! - floats[at]!) * (floats[at + 7]! - floats[at + 3]!) -
    (floats[at + 5]! - floats[at + 1]!) * (floats[at + 6]! - floats[at + 2]!);
  return Math.abs(crossed) / 2;
}

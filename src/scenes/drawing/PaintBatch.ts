/* eslint-disable @typescript-eslint/no-non-null-assertion -- typed arrays, read within bounds on the hottest path */
import Phaser from 'phaser';
import { copyRun } from './copyRun';
import { DepthSorter } from './DepthSorter';
import type { Texture } from './Mosaic';
import { QUAD, type QuadQueue } from './QuadQueue';

/**
 * A draw call's shader can sample every texture in that call, and without a GPU each of them costs
 * on every pixel. So a call that already covers this much is ended rather than given another.
 */
const SCREENS_PER_CALL = 0.35;
const MOST_CUTS = 3;

/** As `copyRun` writes it: 20 bytes, where Phaser's vertex has 28. */
const VERTEX = [
  { name: 'place', size: 2, type: 'FLOAT' },
  { name: 'uv', size: 2, type: 'UNSIGNED_SHORT', normalized: true },
  { name: 'addAndUnit', size: 4, type: 'UNSIGNED_BYTE', normalized: true },
  { name: 'tint', size: 4, type: 'UNSIGNED_BYTE', normalized: true },
];

/** `view` scales and then shifts a place into clip space. The outputs are for Phaser's fragment shader. */
const VERTEX_SHADER = `
  uniform vec4 view;
  attribute vec2 place, uv;
  attribute vec4 addAndUnit, tint;
  varying vec2 outTexCoord;
  varying float outTexDatum;
  varying vec4 outTintEffect, outTint;
  void main() {
    gl_Position = vec4(place * view.xy + view.zw, 0.0, 1.0);
    outTexCoord = uv;
    outTexDatum = addAndUnit.a * 255.0;
    outTintEffect = addAndUnit;
    outTint = tint;
  }`;

/**
 * Phaser's sprite batch with a smaller vertex, and the painter's one way of tinting in place of its
 * eight. Without a GPU every branch of a shader is paid for on every pixel.
 */
export class PaintBatch extends Phaser.Renderer.WebGL.RenderNodes.BatchHandlerQuad {
  static readonly NAME = 'PaintBatch';
  private readonly sorter = new DepthSorter();
  private readonly view = new Float32Array(4);

  constructor(manager: Phaser.Renderer.WebGL.RenderNodes.RenderNodeManager) {
    super(manager, {
      name: PaintBatch.NAME,
      shaderName: PaintBatch.NAME,
      vertexSource: VERTEX_SHADER,
      vertexBufferLayout: { usage: 'DYNAMIC_DRAW', layout: VERTEX },
    });
    this.programManager.replaceAddition('Tint', {
      name: 'MultiplyThenAdd',
      additions: {
        fragmentProcess: `
          vec3 lit = min(fragColor.rgb * outTint.bgr + outTintEffect.bgr * fragColor.a, fragColor.a);
          fragColor = vec4(lit, fragColor.a) * outTint.a;`,
      },
    });
  }

  override setupUniforms(): void {
    this.programManager.setUniform('view', this.view);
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

    const width = context.width / zoom;
    const height = context.height / zoom;
    const left = -shiftX / zoom;
    const top = -shiftY / zoom;
    const { view } = this;
    view[0] = 2 / width;
    view[1] = -2 / height;
    view[2] = -1 - (2 * left) / width;
    view[3] = 1 + (2 * top) / height;

    const count = this.sorter.sort(queue, { left, top, right: left + width, bottom: top + height });
    const { order } = this.sorter;
    const { floats, words } = queue;
    const vertices = this.vertexBufferLayout.buffer.viewU32!;
    const areaPerCall = width * height * SCREENS_PER_CALL;
    let area = 0;
    for (let place = 0; place < count;) {
      const texture = textures[words[order[place]! * QUAD.size + QUAD.texture]!]!;
      if (texture.batchUnit < 0 && area > areaPerCall && this.batchEntries.length < MOST_CUTS) {
        this.pushCurrentBatchEntry();
        area = 0;
      }
      const unit = texture.batchUnit < 0 ? this.batchTextures(texture, options) : texture.batchUnit;
      const last = Math.min(count, place + this.instancesPerBatch - this.instanceCount);
      const end = copyRun(queue, order, place, last, vertices, this.instanceCount, unit);
      for (let each = place; each < end && area <= areaPerCall && end < count; each++)
        area += areaOf(floats, order[each]! * QUAD.size);
      this.currentBatchEntry.count += end - place;
      this.instanceCount += end - place;
      if (this.instanceCount === this.instancesPerBatch) this.run(context);
      place = end;
    }
  }
}

function areaOf(floats: Float32Array, at: number): number {
  const crossed =
    (floats[at + 4]! - floats[at]!) * (floats[at + 7]! - floats[at + 3]!) -
    (floats[at + 5]! - floats[at + 1]!) * (floats[at + 6]! - floats[at + 2]!);
  return Math.abs(crossed) / 2;
}

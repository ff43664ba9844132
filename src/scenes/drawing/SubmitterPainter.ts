/* eslint-disable @typescript-eslint/no-non-null-assertion -- typed arrays, read within bounds on the hottest path */
import Phaser from 'phaser';
import type { Art } from './Art';
import { UV_SPAN } from './Clip';
import { DepthSorter } from './DepthSorter';
import { QUAD, type QuadQueue } from './QuadQueue';

type DrawingContext = Phaser.Renderer.WebGL.DrawingContext;
type BatchHandlerQuad = Phaser.Renderer.WebGL.RenderNodes.BatchHandlerQuad;

/** Phaser reads the tint mode from the top byte of each second tint. */
const MULTIPLY_ADD = Phaser.TintModes.MULTIPLY_ADD << 24;
const UV_STEP = 1 / UV_SPAN;

/**
 * The render node for a Painter, as `SubmitterQuad` is for an Image. It culls and sorts the painter's
 * quads, and hands each to Phaser's own sprite batch. It ignores the camera's rotation.
 */
export class SubmitterPainter extends Phaser.Renderer.WebGL.RenderNodes.RenderNode {
  static readonly NAME = 'SubmitterPainter';
  private readonly sorter = new DepthSorter();
  // The arguments of `batchQuad`, reused for every quad.
  private readonly corners = new Float32Array(8);
  private readonly tints = new Uint32Array(8);
  private readonly uv = { u0: 0, v0: 0, u1: 0, v1: 0 };
  private readonly options = { multiTexturing: true };

  constructor(manager: Phaser.Renderer.WebGL.RenderNodes.RenderNodeManager) {
    super(SubmitterPainter.NAME, manager);
  }

  override run(context: DrawingContext, queue: QuadQueue, { textures }: Art): void {
    this.onRunBegin(context);
    const { sorter, corners, tints, uv, options } = this;
    const batch = this.manager.getNode('BatchHandlerQuad') as BatchHandlerQuad;
    const camera = context.camera as Phaser.Cameras.Scene2D.Camera;
    const { a: zoomX, d: zoomY, e: shiftX, f: shiftY } = camera.getViewMatrix(!context.useCanvas);
    const count = sorter.sort(queue, {
      left: -shiftX / zoomX,
      top: -shiftY / zoomY,
      right: (context.width - shiftX) / zoomX,
      bottom: (context.height - shiftY) / zoomY,
    });

    const { order } = sorter;
    const { floats, words } = queue;
    for (let place = 0; place < count; place++) {
      const at = order[place]! * QUAD.size;
      // The queue's corners go clockwise from the top-left, and Phaser's go anticlockwise.
      corners[0] = floats[at]! * zoomX + shiftX;
      corners[1] = floats[at + 1]! * zoomY + shiftY;
      corners[2] = floats[at + 6]! * zoomX + shiftX;
      corners[3] = floats[at + 7]! * zoomY + shiftY;
      corners[4] = floats[at + 4]! * zoomX + shiftX;
      corners[5] = floats[at + 5]! * zoomY + shiftY;
      corners[6] = floats[at + 2]! * zoomX + shiftX;
      corners[7] = floats[at + 3]! * zoomY + shiftY;

      const topLeft = words[at + QUAD.uv]!;
      const bottomRight = words[at + QUAD.uv + 1]!;
      uv.u0 = (topLeft & UV_SPAN) * UV_STEP;
      uv.v0 = (topLeft >>> 16) * UV_STEP;
      uv.u1 = (bottomRight & UV_SPAN) * UV_STEP;
      uv.v1 = (bottomRight >>> 16) * UV_STEP;

      // Phaser's tints go top-left, bottom-left, top-right, bottom-right.
      const tint = at + QUAD.tints;
      const add = at + QUAD.adds;
      tints[0] = words[tint]!;
      tints[1] = words[tint + 3]!;
      tints[2] = words[tint + 1]!;
      tints[3] = words[tint + 2]!;
      tints[4] = words[add]! | MULTIPLY_ADD;
      tints[5] = words[add + 3]! | MULTIPLY_ADD;
      tints[6] = words[add + 1]! | MULTIPLY_ADD;
      tints[7] = words[add + 2]! | MULTIPLY_ADD;

      batch.batchQuad(context, textures[words[at + QUAD.texture]!]!, corners, uv, tints, options);
    }
    this.onRunEnd(context);
  }
}

// Takes the place of the game's PainterPlugin in the renderer benchmark's build, so that the same
// views can be drawn with stock Phaser.
/* eslint-disable @typescript-eslint/no-non-null-assertion -- typed arrays, read within bounds */
import Phaser from 'phaser';
import type { Art } from '../../../../src/scenes/drawing/Art';
import { UV_SPAN } from '../../../../src/scenes/drawing/Clip';
import { DepthSorter } from '../../../../src/scenes/drawing/DepthSorter';
import { Painter } from '../../../../src/scenes/drawing/Painter';
import { PainterPlugin as GamePlugin } from '../../../../src/scenes/drawing/PainterPlugin';
import { QUAD } from '../../../../src/scenes/drawing/QuadQueue';

type DrawingContext = Phaser.Renderer.WebGL.DrawingContext;
type Renderer = Phaser.Renderer.WebGL.WebGLRenderer;
type Camera = Phaser.Cameras.Scene2D.Camera;

const RGB = 0xffffff;

/** An Image's Transformer that puts its corners anywhere, for slopes and leaning trees. */
class FourCorners extends Phaser.Renderer.WebGL.RenderNodes.RenderNode {
  readonly quad = new Float32Array(8);

  override run(context: DrawingContext, { corners }: PooledImage): void {
    const { a: zoom, e, f } = (context.camera as Camera).getViewMatrix(!context.useCanvas);
    placeCorners(this.quad, corners, 0, zoom, e, f);
  }
}

/** From the painter's order, which is clockwise, to Phaser's, which is anticlockwise. */
function placeCorners(
  quad: Float32Array,
  from: Float32Array,
  at: number,
  zoom: number,
  x: number,
  y: number,
): void {
  quad[0] = from[at]! * zoom + x;
  quad[1] = from[at + 1]! * zoom + y;
  quad[2] = from[at + 6]! * zoom + x;
  quad[3] = from[at + 7]! * zoom + y;
  quad[4] = from[at + 4]! * zoom + x;
  quad[5] = from[at + 5]! * zoom + y;
  quad[6] = from[at + 2]! * zoom + x;
  quad[7] = from[at + 3]! * zoom + y;
}

function viewOf({ scrollX, scrollY, width, height, zoom }: Camera): Phaser.Geom.Rectangle {
  return new Phaser.Geom.Rectangle(scrollX, scrollY, width / zoom, height / zoom);
}

class PooledImage extends Phaser.GameObjects.Image {
  readonly corners = new Float32Array(8);
}

/**
 * Shows each quad as a pooled Image. A game written for Images would leave most of them alone from
 * frame to frame, so `updateImages` is stamped for the benchmark to leave out. What remains is the least
 * that any such game could cost: its Images are culled one by one and already in depth order, for free.
 */
class ImagePainter extends Painter {
  private readonly sorter = new DepthSorter();
  private readonly pool: PooledImage[] = [];
  private readonly frames = new Map<string, Phaser.Textures.Frame>();
  private readonly fourCorners: FourCorners;

  constructor(scene: Phaser.Scene, art: Art) {
    super(scene, art);
    this.fourCorners = new FourCorners('FourCorners', (scene.renderer as Renderer).renderNodes);
    scene.events.on(Phaser.Scenes.Events.POST_UPDATE, () => {
      console.timeStamp('pause');
      this.updateImages();
      console.timeStamp('resume');
    });
  }

  override willRender(): boolean {
    return false;
  }

  private updateImages(): void {
    const { scene, pool, sorter } = this;
    const count = sorter.sort(this.queue, viewOf(scene.cameras.main));
    while (pool.length < count)
      pool.push(scene.add.existing(new PooledImage(scene, 0, 0, '__WHITE')));
    pool.forEach((image, place) => {
      image.setVisible(place < count).setDepth(place);
      if (!image.visible) return;
      const at = sorter.order[place]! * QUAD.size;
      image.frame = this.frameAt(at);
      image.texture = image.frame.texture;
      this.place(image, at);
      this.colour(image, at);
    });
  }

  private frameAt(at: number): Phaser.Textures.Frame {
    const { words } = this.queue;
    const index = words[at + QUAD.texture]!;
    const [first, last] = [words[at + QUAD.uv]!, words[at + QUAD.uv + 1]!];
    const name = `${index} ${first} ${last}`;
    const known = this.frames.get(name);
    if (known) return known;

    const { textures } = this.scene;
    const key = `stock-${index}`;
    if (!textures.exists(key)) textures.addGLTexture(key, this.art.textures[index]!);
    const [u0, v0, u1, v1] = [first & UV_SPAN, first >>> 16, last & UV_SPAN, last >>> 16];
    // One pixel square, so that an Image's scale is its size.
    const frame = textures.get(key).add(name, 0, 0, 0, 1, 1)!;
    frame.setUVs(1, 1, u0 / UV_SPAN, v0 / UV_SPAN, u1 / UV_SPAN, v1 / UV_SPAN);
    this.frames.set(name, frame);
    return frame;
  }

  private place(image: PooledImage, at: number): void {
    const { corners } = image;
    for (let each = 0; each < 8; each++) corners[each] = this.queue.floats[at + each]!;
    const [x, y] = [corners[0]!, corners[1]!];
    const [acrossX, acrossY] = [corners[2]! - x, corners[3]! - y];
    const [downX, downY] = [corners[6]! - x, corners[7]! - y];
    const width = Math.hypot(acrossX, acrossY);
    const misfit =
      Math.abs(acrossX * downX + acrossY * downY) / width +
      Math.hypot(x + acrossX + downX - corners[4]!, y + acrossY + downY - corners[5]!);
    const isRectangle = misfit < 0.01;
    image.setRenderNodeRole('Transformer', isRectangle ? 'TransformerImage' : this.fourCorners);
    if (!isRectangle) return;
    image
      .setDisplayOrigin(0, 0)
      .setPosition(x, y)
      .setRotation(Math.atan2(acrossY, acrossX))
      .setScale(width, (acrossX * downY - acrossY * downX) / width);
  }

  private colour(image: PooledImage, at: number): void {
    const { words } = this.queue;
    const tint = (corner: number): number => words[at + QUAD.tints + corner]! & RGB;
    const alpha = (corner: number): number => (words[at + QUAD.tints + corner]! >>> 24) / 255;
    const add = (corner: number): number => words[at + QUAD.adds + corner]!;
    image
      .setTintMode(Phaser.TintModes.MULTIPLY_ADD)
      .setTint(tint(0), tint(1), tint(3), tint(2))
      .setTint2(add(0), add(1), add(3), add(2))
      .setAlpha(alpha(0), alpha(1), alpha(3), alpha(2));
  }
}

/** Keeps the painter's queue and sort, and hands each quad to Phaser's own sprite batch. */
class StockBatchPainter extends Painter {
  private readonly sorter = new DepthSorter();
  private readonly corners = new Float32Array(8);
  private readonly tints = new Uint32Array(8);
  private readonly uv = { u0: 0.5, v0: 0.5, u1: 0.5, v1: 0.5 };
  private readonly options = { multiTexturing: true };

  override renderWebGL(
    this: undefined,
    renderer: Renderer,
    painter: StockBatchPainter,
    context: DrawingContext,
  ): void {
    const batch = renderer.renderNodes.getNode(
      'BatchHandlerQuad',
    ) as Phaser.Renderer.WebGL.RenderNodes.BatchHandlerQuad;
    const camera = context.camera as Camera;
    const { a: zoom, e, f } = camera.getViewMatrix(!context.useCanvas);
    const { queue, sorter, corners, tints, uv, options, art } = painter;
    const { floats, words } = queue;
    const count = sorter.sort(queue, viewOf(camera));
    const mode = Phaser.TintModes.MULTIPLY_ADD << 24;
    for (let place = 0; place < count; place++) {
      const at = sorter.order[place]! * QUAD.size;
      placeCorners(corners, floats, at, zoom, e, f);
      uv.u0 = (words[at + QUAD.uv]! & UV_SPAN) / UV_SPAN;
      uv.v0 = (words[at + QUAD.uv]! >>> 16) / UV_SPAN;
      uv.u1 = (words[at + QUAD.uv + 1]! & UV_SPAN) / UV_SPAN;
      uv.v1 = (words[at + QUAD.uv + 1]! >>> 16) / UV_SPAN;
      tints[0] = words[at + QUAD.tints]!;
      tints[1] = words[at + QUAD.tints + 3]!;
      tints[2] = words[at + QUAD.tints + 1]!;
      tints[3] = words[at + QUAD.tints + 2]!;
      tints[4] = words[at + QUAD.adds]! | mode;
      tints[5] = words[at + QUAD.adds + 3]! | mode;
      tints[6] = words[at + QUAD.adds + 1]! | mode;
      tints[7] = words[at + QUAD.adds + 2]! | mode;
      batch.batchQuad(
        context,
        art.textures[words[at + QUAD.texture]!]!,
        corners,
        uv,
        tints,
        options,
      );
    }
  }
}

const RENDERERS = { painter: Painter, stockBatch: StockBatchPainter, images: ImagePainter };

export type RendererName = keyof typeof RENDERERS;

declare global {
  interface Window {
    /** Set by the benchmark before the page loads. */
    rendererName: RendererName;
  }
}

export class PainterPlugin extends GamePlugin {
  protected override createPainter(scene: Phaser.Scene, art: Art): Painter {
    return new RENDERERS[window.rendererName](scene, art);
  }
}

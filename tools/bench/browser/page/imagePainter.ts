// Takes the place of the game's PainterPlugin in the renderer benchmark's build, so that the same
// views can be drawn with Phaser's own Images.
/* eslint-disable @typescript-eslint/no-non-null-assertion -- typed arrays, read within bounds */
import Phaser from 'phaser';
import type { Art } from '../../../../src/scenes/drawing/Art';
import { UV_SPAN } from '../../../../src/scenes/drawing/Clip';
import { DepthSorter, type Bounds } from '../../../../src/scenes/drawing/DepthSorter';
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
    // The painter's corners go clockwise from the top-left, and Phaser's go anticlockwise.
    const { quad } = this;
    quad[0] = corners[0]! * zoom + e;
    quad[1] = corners[1]! * zoom + f;
    quad[2] = corners[6]! * zoom + e;
    quad[3] = corners[7]! * zoom + f;
    quad[4] = corners[4]! * zoom + e;
    quad[5] = corners[5]! * zoom + f;
    quad[6] = corners[2]! * zoom + e;
    quad[7] = corners[3]! * zoom + f;
  }
}

function viewOf({ scrollX, scrollY, width, height, zoom }: Camera): Bounds {
  return {
    left: scrollX,
    top: scrollY,
    right: scrollX + width / zoom,
    bottom: scrollY + height / zoom,
  };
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

declare global {
  interface Window {
    /** Set by the benchmark before the page loads. */
    drawsWithImages?: boolean;
  }
}

export class PainterPlugin extends GamePlugin {
  protected override createPainter(scene: Phaser.Scene, art: Art): Painter {
    return window.drawsWithImages ? new ImagePainter(scene, art) : super.createPainter(scene, art);
  }
}

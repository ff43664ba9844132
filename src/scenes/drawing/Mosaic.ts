import type Phaser from 'phaser';
import type { Point } from '../../systems/core/point';
import { freePlaceOn, layOutMosaics, type MosaicLayout, type Size } from './mosaicLayout';

export type Texture = Phaser.Renderer.WebGL.Wrappers.WebGLTextureWrapper;
type Renderer = Phaser.Renderer.WebGL.WebGLRenderer;

/** A page as it was downloaded, and as pixels until those are on a texture. */
export interface Page extends Size {
  readonly file: ArrayBuffer;
  readonly pixels: ImageBitmap;
}

/** Some drivers claim more than they can allocate. */
const LONGEST_SIDE = 8192;

/** Unlike an image element's, this decoding is off the main thread, so a run does not stall for it. */
export async function decodePage(file: ArrayBuffer): Promise<Page> {
  const pixels = await createImageBitmap(new Blob([file], { type: 'image/webp' }), {
    premultiplyAlpha: 'premultiply',
  });
  return { file, pixels, width: pixels.width, height: pixels.height };
}

/**
 * Many atlas pages on one texture. Sprites sorted by depth come from all the pages in turn, and a
 * shader that chooses among many textures is slow on a phone, and slower still with no GPU.
 */
export class Mosaic {
  readonly texture: Texture;
  private isDestroyed = false;

  static of(renderer: Renderer, pages: readonly Page[], room: number): Mosaic[] {
    const longestSide = Math.min(LONGEST_SIDE, renderer.getMaxTextureSize());
    return layOutMosaics(pages, longestSide, room).map((layout) => new Mosaic(renderer, layout));
  }

  private constructor(
    private readonly renderer: Renderer,
    public layout: MosaicLayout<Page>,
  ) {
    const { LINEAR, CLAMP_TO_EDGE, RGBA } = renderer.gl;
    this.texture = renderer.createTexture2D(
      0,
      LINEAR,
      LINEAR,
      CLAMP_TO_EDGE,
      CLAMP_TO_EDGE,
      RGBA,
      undefined,
      layout.width,
      layout.height,
    );
    for (const place of layout.places) this.paint(place.page, place);
  }

  /** Adds a page if there is room for it, and says whether there was. */
  take(page: Page): boolean {
    const { layout } = this;
    const place = freePlaceOn(layout, page);
    if (!place) return false;
    this.layout = { ...layout, places: [...layout.places, { page, ...place }] };
    this.paint(page, place);
    return true;
  }

  /** After a lost context, from which the texture comes back blank. */
  async repaint(): Promise<void> {
    await Promise.all(
      this.layout.places.map(async (place) => this.paint(await decodePage(place.page.file), place)),
    );
  }

  destroy(): void {
    this.isDestroyed = true;
    // A texture that is still bound keeps its memory.
    this.renderer.glTextureUnits.unbindTexture(this.texture);
    this.renderer.deleteTexture(this.texture);
  }

  private paint({ pixels }: Page, { x, y }: Point): void {
    const { gl, glTextureUnits, glWrapper } = this.renderer;
    if (!this.isDestroyed && !gl.isContextLost()) {
      glTextureUnits.bind(this.texture, 0);
      glWrapper.updateTexturing({ texturing: { flipY: false, premultiplyAlpha: true } });
      gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    }
    pixels.close();
  }
}

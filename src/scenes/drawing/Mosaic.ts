import Phaser from 'phaser';
import { layOutMosaics, type MosaicLayout } from './mosaicLayout';

export type Texture = Phaser.Renderer.WebGL.Wrappers.WebGLTextureWrapper;
type Renderer = Phaser.Renderer.WebGL.WebGLRenderer;

/** Some drivers claim more than they can allocate. */
const LONGEST_SIDE = 8192;

/**
 * Many atlas pages on one texture. Sprites sorted by depth come from all the pages in turn, and a
 * shader that chooses among many textures is slow on a phone, and slower still with no GPU.
 */
export class Mosaic {
  readonly texture: Texture;

  static of(renderer: Renderer, pages: readonly HTMLImageElement[]): Mosaic[] {
    const longestSide = Math.min(LONGEST_SIDE, renderer.getMaxTextureSize());
    return layOutMosaics(pages, longestSide).map((layout) => new Mosaic(renderer, layout));
  }

  private constructor(
    private readonly renderer: Renderer,
    readonly layout: MosaicLayout<HTMLImageElement>,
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
    this.upload();
  }

  /** Again after a lost context, as the texture comes back blank. */
  upload(): void {
    const { gl, glTextureUnits, glWrapper } = this.renderer;
    if (gl.isContextLost()) return;
    glTextureUnits.bind(this.texture, 0);
    glWrapper.updateTexturing({ texturing: { flipY: false, premultiplyAlpha: true } });
    for (const { page, x, y } of this.layout.places)
      gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RGBA, gl.UNSIGNED_BYTE, page);
  }

  destroy(): void {
    // A texture that is still bound keeps its memory.
    this.renderer.glTextureUnits.unbindTexture(this.texture);
    this.renderer.deleteTexture(this.texture);
  }
}

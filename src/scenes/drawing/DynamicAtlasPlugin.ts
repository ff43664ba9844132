import Phaser from 'phaser';
import type { Point } from '../../systems/core/point';
import type { Size } from './columnLayout';

export type Texture = Phaser.Renderer.WebGL.Wrappers.WebGLTextureWrapper;

/** Some drivers claim more than they can allocate. */
const LONGEST_SIDE = 8192;
/** WebGL keeps one flag for each kind of error. */
const KINDS_OF_ERROR = 6;

/**
 * A global plugin that makes large blank textures, and copies atlas pages onto them as those come.
 * Sprites sorted by depth come from all the pages in turn, and a shader that chooses among many
 * textures pays for that on every pixel. `docs/textures.md` has the guide and the measurements.
 *
 * Only this file gives textures to WebGL. Its test names each of Phaser's internals that it uses.
 */
export class DynamicAtlasPlugin extends Phaser.Plugins.BasePlugin {
  static readonly KEY = 'DynamicAtlas';

  get longestSide(): number {
    return Math.min(LONGEST_SIDE, this.renderer.getMaxTextureSize());
  }

  /** Gives nothing if the device has no room. After a lost context, the texture comes back blank. */
  allocate({ width, height }: Size): Texture | undefined {
    const { renderer } = this;
    const { gl } = renderer;
    const { LINEAR, CLAMP_TO_EDGE, RGBA } = gl;
    for (let left = KINDS_OF_ERROR; left > 0 && gl.getError() !== gl.NO_ERROR; left--);
    const texture = renderer.createTexture2D(
      0,
      LINEAR,
      LINEAR,
      CLAMP_TO_EDGE,
      CLAMP_TO_EDGE,
      RGBA,
      undefined,
      width,
      height,
    );
    if (gl.getError() === gl.NO_ERROR || gl.isContextLost()) return texture;
    this.free(texture);
    return undefined;
  }

  /** `pixels` must be premultiplied. They keep their way up, so that v grows downward. */
  upload(texture: Texture, { x, y }: Point, pixels: ImageBitmap): void {
    const { gl, glTextureUnits, glWrapper } = this.renderer;
    if (gl.isContextLost()) return;
    glTextureUnits.bind(texture, 0);
    glWrapper.updateTexturing({ texturing: { flipY: false, premultiplyAlpha: true } });
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  }

  free(texture: Texture): void {
    // A texture that is still bound keeps its memory.
    this.renderer.glTextureUnits.unbindTexture(texture);
    this.renderer.deleteTexture(texture);
  }

  private get renderer(): Phaser.Renderer.WebGL.WebGLRenderer {
    return this.game.renderer as Phaser.Renderer.WebGL.WebGLRenderer;
  }
}

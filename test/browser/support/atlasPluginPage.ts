// Runs in a blank page: the plugin in a game of its own, with ways to see what WebGL really holds.
import Phaser from 'phaser';
import { DynamicAtlasPlugin, type Texture } from '../../../src/scenes/drawing/DynamicAtlasPlugin';

const game = new Phaser.Game({
  type: Phaser.WEBGL,
  width: 8,
  height: 8,
  banner: false,
  plugins: { global: [{ key: DynamicAtlasPlugin.KEY, plugin: DynamicAtlasPlugin, start: true }] },
});

game.events.once(Phaser.Core.Events.READY, () => {
  const renderer = game.renderer as Phaser.Renderer.WebGL.WebGLRenderer;
  const { gl } = renderer;
  const once = (event: string) => new Promise((resolve) => renderer.once(event, resolve));
  Object.assign(window, {
    bench: {
      plugin: game.plugins.get(DynamicAtlasPlugin.KEY),
      renderer,
      gl,
      /** Red above green. */
      twoPixels: () =>
        createImageBitmap(new ImageData(Uint8ClampedArray.of(255, 0, 0, 255, 0, 255, 0, 255), 1)),
      pixelOf({ webGLTexture }: Texture, x: number, y: number): number[] {
        const pixel = new Uint8Array(4).fill(1);
        gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
        gl.framebufferTexture2D(
          gl.FRAMEBUFFER,
          gl.COLOR_ATTACHMENT0,
          gl.TEXTURE_2D,
          webGLTexture,
          0,
        );
        gl.readPixels(x, y, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
        gl.bindFramebuffer(gl.FRAMEBUFFER, null);
        return [...pixel];
      },
      async loseAndRestore() {
        const switchboard = gl.getExtension('WEBGL_lose_context');
        switchboard.loseContext();
        await once(Phaser.Renderer.Events.LOSE_WEBGL);
        setTimeout(() => switchboard.restoreContext());
        await once(Phaser.Renderer.Events.RESTORE_WEBGL);
      },
    },
  });
});

// Each test names a part of Phaser that `DynamicAtlasPlugin` leans on, and fails if that changes.
import { expect, test, type Page } from '@playwright/test';
import { build } from 'vite';
import { phaserCore } from '../../tools/build/phaserCore';

const [CLEAR, RED, GREEN] = [
  [0, 0, 0, 0],
  [255, 0, 0, 255],
  [0, 255, 0, 255],
];

let page: Page;
let bench;

test.beforeAll(async ({ browser }) => {
  const entry = 'test/browser/support/atlasPluginPage.ts';
  const [built] = await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    plugins: [phaserCore()],
    build: { write: false, minify: false, lib: { entry, name: 'page', formats: ['iife'] } },
  });
  page = await browser.newPage();
  await page.addScriptTag({ content: built.output[0].code });
  bench = await page.waitForFunction('window.bench');
});

test.afterAll(() => page.close());

test('WebGLRenderer.getMaxTextureSize gives the device’s limit', async () => {
  const [longest, limit] = await bench.evaluate(({ plugin, gl }) => [
    plugin.longestSide,
    gl.getParameter(gl.MAX_TEXTURE_SIZE),
  ]);
  expect(longest).toBe(Math.min(8192, limit));
});

test('WebGLRenderer.createTexture2D with no pixels makes a clear texture of that size', async () => {
  const found = await bench.evaluate(({ plugin, pixelOf }) => {
    const texture = plugin.allocate({ width: 30, height: 20 });
    return [texture.width, texture.height, pixelOf(texture, 29, 19)];
  });
  expect(found).toEqual([30, 20, CLEAR]);
});

test('WebGLRenderer.createTexture2D allocates at once, and leaves a failure for getError', async () => {
  const found = await bench.evaluate(({ plugin, gl }) => {
    const refused = plugin.allocate({ width: gl.getParameter(gl.MAX_TEXTURE_SIZE) + 1, height: 1 });
    // An error of someone else's is no reason to give up.
    gl.enable(0);
    return [refused === undefined, plugin.allocate({ width: 3, height: 3 }) === undefined];
  });
  expect(found).toEqual([true, false]);
});

test('glTextureUnits.bind makes a texture the one that texSubImage2D writes to', async () => {
  const found = await bench.evaluate(async ({ plugin, renderer, twoPixels, pixelOf }) => {
    const [other, target] = [0, 1].map(() => plugin.allocate({ width: 5, height: 5 }));
    renderer.glTextureUnits.bind(other, 1);
    plugin.upload(target, { x: 3, y: 2 }, await twoPixels());
    return [pixelOf(target, 3, 2), pixelOf(target, 3, 3), pixelOf(other, 3, 2)];
  });
  expect(found).toEqual([RED, GREEN, CLEAR]);
});

test('glWrapper.updateTexturing sets how WebGL unpacks pixels', async () => {
  const found = await bench.evaluate(async ({ plugin, gl, twoPixels }) => {
    plugin.upload(plugin.allocate({ width: 3, height: 3 }), { x: 0, y: 0 }, await twoPixels());
    return [gl.UNPACK_FLIP_Y_WEBGL, gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL].map((name) =>
      gl.getParameter(name),
    );
  });
  expect(found).toEqual([false, true]);
});

test('glTextureUnits.unbindTexture and WebGLRenderer.deleteTexture let go of a texture', async () => {
  const found = await bench.evaluate(({ plugin, renderer, gl }) => {
    const texture = plugin.allocate({ width: 3, height: 3 });
    const { webGLTexture } = texture;
    plugin.free(texture);
    const lists = [renderer.glTextureUnits.units, renderer.glTextureWrappers];
    return [gl.isTexture(webGLTexture), ...lists.map((list) => list.includes(texture))];
  });
  expect(found).toEqual([false, false, false]);
});

test('WebGLTextureWrapper is blank and ready for pixels by RESTORE_WEBGL', async () => {
  const found = await bench.evaluate(async ({ plugin, twoPixels, pixelOf, loseAndRestore }) => {
    const texture = plugin.allocate({ width: 5, height: 5 });
    plugin.upload(texture, { x: 0, y: 0 }, await twoPixels());
    await loseAndRestore();
    plugin.upload(texture, { x: 4, y: 3 }, await twoPixels());
    return [pixelOf(texture, 0, 0), pixelOf(texture, 4, 4)];
  });
  expect(found).toEqual([CLEAR, GREEN]);
});

// What the Painter plugin assumes of Phaser beyond its types, tried on Phaser alone. If one of these
// fails after an upgrade, docs/painter.md says which file to change.
import { expect, test } from '@playwright/test';

const [RED, GREEN, BLUE, WHITE, BLACK] = [0xff0000, 0x00ff00, 0x0000ff, 0xffffff, 0x000000];
const opaque = (colour) => (0xff000000 | colour) >>> 0;
/** Pixels just inside the corners of the 64 px canvas: top-left, top-right, bottom-right, bottom-left. */
const CORNERS = [
  [0, 0],
  [63, 0],
  [63, 63],
  [0, 63],
];
const MIDDLE = [[32, 32]];

let page;

function startPhaser(ready) {
  const game = new Phaser.Game({
    type: Phaser.WEBGL,
    width: 64,
    height: 64,
    banner: false,
    scene: {
      create() {
        game.loop.sleep();
        const { gl, renderNodes } = game.renderer;
        // Two pixels square, uploaded top row first as the game's atlases are: red, green; white, blue.
        const pixels = Uint8Array.of(
          255,
          0,
          0,
          255,
          0,
          255,
          0,
          255,
          255,
          255,
          255,
          255,
          0,
          0,
          255,
          255,
        );
        const { NEAREST, CLAMP_TO_EDGE, RGBA } = gl;
        const texture = game.renderer.createTexture2D(
          0,
          NEAREST,
          NEAREST,
          CLAMP_TO_EDGE,
          CLAMP_TO_EDGE,
          RGBA,
          pixels,
          2,
          2,
          true,
          false,
          false,
        );
        const [corners, tints, uv] = [new Float32Array(8), new Uint32Array(8), {}];
        let quads = [];

        class Probe extends Phaser.GameObjects.GameObject {
          blendMode = Phaser.BlendModes.NORMAL;

          renderWebGL(renderer, object, context) {
            const { a, d, e, f } = context.camera.getViewMatrix(!context.useCanvas);
            window.seen = {
              isCalled: renderer === game.renderer && object instanceof Probe,
              view: [a, d, e, f],
            };
            for (const quad of quads) {
              corners.set(quad.corners ?? [0, 0, 0, 64, 64, 64, 64, 0]);
              tints.set(quad.tints ?? Array(4).fill(0xffffffff));
              tints.set(
                (quad.adds ?? [0, 0, 0, 0]).map(
                  (add) => add | (Phaser.TintModes.MULTIPLY_ADD << 24),
                ),
                4,
              );
              Object.assign(uv, quad.uv ?? { u0: 0.25, v0: 0.75, u1: 0.25, v1: 0.75 });
              renderNodes
                .getNode('BatchHandlerQuad')
                .batchQuad(context, texture, corners, uv, tints, { multiTexturing: true });
            }
          }
        }
        this.add.existing(new Probe(this, 'Probe'));

        window.draw = ({ given, points, camera: [x, y, zoom] = [0, 0, 1], backdrop = 0 }) => {
          quads = given;
          this.cameras.main.setOrigin(0).setScroll(x, y).setZoom(zoom);
          game.config.backgroundColor.setTo(
            backdrop >> 16,
            (backdrop >> 8) & 255,
            backdrop & 255,
            255,
            false,
          );
          game.step(0, 0);
          return points.map(([left, top]) => {
            const pixel = new Uint8Array(4);
            gl.readPixels(left, 63 - top, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
            // To the nearest third, since a corner's pixel is not exactly on its vertex.
            const [red, green, blue] = pixel.map((level) => Math.round(level / 85) * 85);
            return (red << 16) | (green << 8) | blue;
          });
        };
        ready();
      },
    },
  });
  game.events.once(
    Phaser.Core.Events.READY,
    () => (window.hadNodes = Boolean(game.renderer.renderNodes)),
  );
}

/** Draws quads, which by default are white and fill the canvas, and gives the colours at some points. */
const draw = (given, points, more = {}) =>
  page.evaluate((order) => window.draw(order), { given, points, ...more });

test.beforeAll(async ({ browser }) => {
  page = await browser.newPage();
  await page.addScriptTag({ path: 'node_modules/phaser/dist/phaser.min.js' });
  await page.evaluate(`new Promise(${startPhaser})`);
});
test.afterAll(() => page.close());

test('the renderer has its render nodes by the game’s READY event', async () => {
  expect(await page.evaluate('hadNodes')).toBe(true);
});

test('a Game Object’s renderWebGL is called with the renderer, the object and a drawing context', async () => {
  await draw([], []);
  expect(await page.evaluate('seen.isCalled')).toBe(true);
});

test('a camera’s view matrix holds its zoom and its scroll', async () => {
  await draw([], [], { camera: [5, 7, 2] });
  expect(await page.evaluate('seen.view')).toEqual([2, 2, -10, -14]);
});

test('batchQuad takes corners anticlockwise from the top-left, and does not flip v', async () => {
  expect(await draw([{ uv: { u0: 0, v0: 0, u1: 1, v1: 1 } }], CORNERS)).toEqual([
    RED,
    GREEN,
    BLUE,
    WHITE,
  ]);
});

test('batchQuad takes both tints in the order top-left, bottom-left, top-right, bottom-right', async () => {
  const colours = [RED, WHITE, GREEN, BLUE];
  expect(await draw([{ tints: colours.map(opaque) }], CORNERS)).toEqual([RED, GREEN, BLUE, WHITE]);
  expect(await draw([{ tints: Array(4).fill(opaque(BLACK)), adds: colours }], CORNERS)).toEqual([
    RED,
    GREEN,
    BLUE,
    WHITE,
  ]);
});

test('batchQuad splits a quad from its top-left corner to its bottom-right', async () => {
  expect(await draw([{ tints: [RED, BLUE, BLUE, RED].map(opaque) }], MIDDLE)).toEqual([RED]);
});

test('MULTIPLY_ADD multiplies, then adds, and takes alpha from the first tint’s top byte', async () => {
  const quad = { tints: Array(4).fill(0x55000000 | RED), adds: Array(4).fill(BLUE) };
  expect(await draw([quad], MIDDLE)).toEqual([0x550055]);
});

test('batchQuad copies its arguments, and draws quads in the order given', async () => {
  const under = { tints: Array(4).fill(opaque(RED)) };
  const leftHalf = { corners: [0, 0, 0, 64, 32, 64, 32, 0], tints: Array(4).fill(opaque(GREEN)) };
  expect(await draw([under, leftHalf], CORNERS)).toEqual([GREEN, RED, RED, GREEN]);
});

test('each frame is cleared to the config’s backgroundColor as it is then', async () => {
  expect(await draw([], MIDDLE, { backdrop: GREEN })).toEqual([GREEN]);
});

import sharp from 'sharp';
import { inputDelays, INPUTS, NO_INPUT } from '../../tools/drive/inputDelay';
import { Pad } from '../../tools/drive/Pad';
import { expect, SCREENS, test } from './support/game';

test.use({ ...SCREENS.smallSideways, deviceScaleFactor: 1 });

/** Has every frame seem to last a fifth of a second, however long it takes, and counts draw calls. */
function slowDown(page) {
  return page.addInitScript(() => {
    const request = requestAnimationFrame;
    let [real, seeming] = [0, 1e7];
    window.requestAnimationFrame = (callback) =>
      request((time) => {
        if (time !== real) seeming += 200;
        real = time;
        callback(seeming);
      });
    const { drawElements } = WebGLRenderingContext.prototype;
    window.draws = 0;
    WebGLRenderingContext.prototype.drawElements = function (...args) {
      window.draws++;
      drawElements.apply(this, args);
    };
  });
}

function drawsIn(page, frames) {
  return page.evaluate(async (count) => {
    const before = window.draws;
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
    return window.draws - before;
  }, frames);
}

const canvasWidth = (page) => page.locator('#stage canvas').evaluate(({ width }) => width);

test('a swipe or a key shows in the picture of the very next tick', async ({ game }) => {
  const inputs = {
    none: NO_INPUT.run,
    swipe: INPUTS['left by touch'],
    key: INPUTS['jump by keys'],
  };
  expect(await inputDelays(game, inputs)).toEqual({ none: Infinity, swipe: 1, key: 1 });
});

test('slow frames lower the resolution, and the title’s run rests under a dialog', async ({
  game,
  page,
}) => {
  await slowDown(page);
  await page.goto(game.siteUrl);
  await game.button('Settings').waitFor();
  await page.waitForFunction(() => document.querySelector('#stage canvas').width < 640);
  await game.press('Settings');
  await expect.poll(() => drawsIn(page, 10)).toBe(0);
  await page.keyboard.press('Escape');
  await expect.poll(() => drawsIn(page, 3)).toBeGreaterThan(0);
});

test('a stopped clock never adapts', async ({ game, page }) => {
  await slowDown(page);
  await game.open('mode=runner&seed=slow');
  await page.evaluate(async () => {
    for (let frame = 0; frame < 25; frame++) {
      await new Promise(requestAnimationFrame);
      window.duskward.step(1);
    }
  });
  expect(await canvasWidth(page)).toBe(640);
});

test('drawing rests under a battle’s menu, and a gamepad wakes it', async ({ game, page }) => {
  await slowDown(page);
  await page.goto(`${game.siteUrl}?mode=tactics&seed=rest`);
  await game.press('Menu');
  const pad = new Pad(page);
  await pad.plug();
  await expect.poll(() => drawsIn(page, 10)).toBe(0);
  await pad.press('B');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await drawsIn(page, 3)).toBeGreaterThan(0);
});

for (const mode of ['runner', 'tactics']) {
  test(`the ${mode} picture is the same on a device with small textures`, async ({
    game,
    page,
  }) => {
    await page.addInitScript(() => {
      localStorage.clear();
      const { createTexture } = WebGLRenderingContext.prototype;
      window.textures = 0;
      WebGLRenderingContext.prototype.createTexture = function () {
        window.textures++;
        return createTexture.call(this);
      };
    });
    async function picture() {
      await game.open(`mode=${mode}&seed=pages`);
      await game.step(30);
      const shot = sharp(await page.screenshot({ animations: 'disabled' }));
      return { pixels: await shot.raw().toBuffer(), textures: await page.evaluate('textures') };
    }
    const roomy = await picture();
    await page.addInitScript(() => {
      const { getParameter } = WebGLRenderingContext.prototype;
      WebGLRenderingContext.prototype.getParameter = function (name) {
        return name === this.MAX_TEXTURE_SIZE ? 2048 : getParameter.call(this, name);
      };
    });
    const cramped = await picture();
    expect(cramped.textures).toBeGreaterThan(roomy.textures);
    const changed = roomy.pixels.filter((value, at) => Math.abs(value - cramped.pixels[at]) > 24);
    expect(changed.length / roomy.pixels.length).toBeLessThan(0.001);
  });
}

// Art that comes during play, and devices that cannot hold it all.
import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { ATLASES } from '../../src/platform/art/generated';
import type { GamePage } from '../../tools/drive/GamePage';
import { Island } from '../../tools/drive/Island';
import { differenceOf, type Pixels } from './support/differenceOf';
import { expect, test } from './support/game';

test.use({ viewport: { width: 800, height: 540 } });

const LATE_FILES = Object.values(ATLASES).flatMap(({ pages }) =>
  pages.filter(({ isLate }) => isLate).map(({ file }) => file),
);
const isLate = ({ pathname }: URL): boolean => LATE_FILES.some((file) => pathname.endsWith(file));

async function canvasOf(page: Page): Promise<Pixels> {
  // The HUD's banners go by the real clock.
  await page.evaluate(() => (document.getElementById('interface').style.opacity = '0'));
  const png = await page.screenshot({ animations: 'disabled' });
  return { data: await sharp(png).removeAlpha().raw().toBuffer(), width: 800 };
}

async function openAtNight(game: GamePage): Promise<void> {
  await game.page.addInitScript(() => localStorage.clear());
  await game.open('mode=tactics');
  const island = new Island(game);
  await island.callNight();
  await island.awaitTurn();
}

test('a night is fought with stand-ins while late pages fail, and is mended when they come', async ({
  game,
  page,
}) => {
  await openAtNight(game);
  const early = await canvasOf(page);
  await game.step(120);
  const usual = await canvasOf(page);

  await page.route(isLate, (route) => route.fulfill({ body: '<html>Sign in to this network' }));
  await openAtNight(game);
  await expect(game.button('End turn')).toBeVisible();
  expect(differenceOf(early, await canvasOf(page)).patches).toBeGreaterThan(0);
  await page.unroute(isLate);
  await game.step(120);
  expect(differenceOf(usual, await canvasOf(page)).patches).toBe(0);
});

test('a lost context gives back the very same night', async ({ game, page }) => {
  await openAtNight(game);
  await game.press('Menu');

  await game.step(0);
  const before = await canvasOf(page);
  await page.evaluate(() => {
    const gl = document.querySelector('canvas').getContext('webgl');
    window.graphics = gl.getExtension('WEBGL_lose_context');
    window.graphics.loseContext();
  });
  await expect(page.getByText('took the graphics away')).toBeAttached();
  await page.evaluate(() => window.graphics.restoreContext());
  await expect(page.getByText('took the graphics away')).not.toBeAttached();
  expect(differenceOf(before, await canvasOf(page)).patches).toBe(0);
});

test('the picture is the same when large textures are refused and the worker does not start', async ({
  game,
  page,
}) => {
  await openAtNight(game);
  const usual = await canvasOf(page);
  await page.route('**/decode.worker-*', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: '' }),
  );
  await page.addInitScript(() => {
    const { texImage2D, getError } = WebGLRenderingContext.prototype;
    let isShort = false;
    window.refusals = 0;
    Object.assign(WebGLRenderingContext.prototype, {
      texImage2D(...args) {
        if (!(args.length > 6 && args[3] * args[4] > 2048 * 2048))
          return texImage2D.apply(this, args);
        isShort = true;
        window.refusals++;
      },
      getError() {
        const error = isShort ? this.OUT_OF_MEMORY : getError.call(this);
        isShort = false;
        return error;
      },
    });
  });
  await openAtNight(game);
  expect(await page.evaluate('refusals')).toBeGreaterThan(0);
  expect(differenceOf(usual, await canvasOf(page)).patches).toBe(0);
});

import sharp from 'sharp';
import { STALL_SECONDS } from '../../src/platform/stall';
import { Island } from '../../tools/drive/Island';
import { expect, SCREENS, test } from './support/game';

test.use({ viewport: SCREENS.smallSideways.viewport });

for (const [what, files, mode, wayBack] of [
  ['the first script', '**/index-*.js', 'campaign'],
  ['the first style sheet', '**/index-*.css', 'campaign'],
  ['the engine', '**/createGame-*.js', 'campaign'],
  ['a lazy screen', '**/CampaignMap-*.js', 'campaign', 'Close'],
  ['an atlas', '**/keep-*.webp', 'tactics', 'Title screen'],
]) {
  test(`a stalled download of ${what} is given up, with a way on`, async ({ game, page }) => {
    await page.clock.install();
    await page.route(files, () => undefined);
    const asked = page.waitForRequest(files);
    await page.goto(`${game.siteUrl}?mode=${mode}&probe`, { waitUntil: 'commit' });
    await asked;
    const retry = page.getByText('Try again').filter({ visible: true });
    await expect(async () => {
      await page.clock.runFor(STALL_SECONDS * 250);
      expect(await retry.count()).toBe(1);
    }).toPass({ intervals: [200] });
    await page.unroute(files);
    await (wayBack ? game.button(wayBack) : retry).click();
    await expect(game.button(wayBack ? /^Run the road/ : 'Settings')).toBeVisible();
  });
}

async function loseGraphics(page) {
  await page.evaluate(() => {
    const context = document.querySelector('canvas').getContext('webgl');
    window.graphics = context.getExtension('WEBGL_lose_context');
    window.graphics.loseContext();
  });
  await expect(page.getByRole('alert')).toContainText('took the graphics away');
}

test('with no picture, nothing resumes a run until it is back', async ({ game, page }) => {
  await game.open('mode=runner&seed=blind');
  await game.step(30);
  await loseGraphics(page);
  const before = await game.snapshot();
  const key = (code) => () => page.keyboard.press(code);
  for (const resume of [key('KeyP'), key('Escape'), () => game.press('Resume')]) {
    await resume();
    await game.step(30);
    await expect(game.button('Resume')).toBeVisible();
    expect(await game.snapshot()).toEqual(before);
  }
  await page.evaluate(() => window.graphics.restoreContext());
  await expect(page.getByRole('alert')).toBeHidden();
  await page.keyboard.press('KeyP');
  await game.step(30);
  expect((await game.snapshot()).distance).toBeGreaterThan(before.distance);
});

test('with no picture, a battle waits by day and by night, and Reload brings it back', async ({
  game,
  page,
}) => {
  await game.open('mode=tactics');
  await loseGraphics(page);
  const before = await game.snapshot();
  for (const name of ['Pause', /^Speed/]) {
    await game.press(name);
    await game.step(60);
    await expect(game.button('Pause')).toHaveAttribute('aria-pressed', 'true');
  }
  expect((await game.snapshot()).units).toEqual(before.units);
  await Promise.all([page.waitForEvent('load'), game.press('Reload')]);
  await game.ready();

  const island = new Island(game);
  await island.callNight();
  await island.awaitTurn();
  await loseGraphics(page);
  await game.press('Resume');
  await expect(game.button('Resume')).toBeVisible();
});

test('news of the save waits until the road need not be seen', async ({ game, page }) => {
  await page.addInitScript(() => (Storage.prototype.setItem = () => JSON.parse('full')));
  await game.open('mode=runner&seed=blocked');
  await game.step(60);
  await game.press('Pause');
  await expect(page.getByText('Progress is not being saved')).toBeVisible();
  await game.press('Resume');
  await expect(page.getByText('Progress is not being saved')).toBeHidden();
});

test('forced colours wipe no label, bar or picture', async ({ game, page }) => {
  const pixels = async () =>
    sharp(await page.screenshot({ animations: 'disabled' }))
      .raw()
      .toBuffer();
  await game.open('mode=tactics');
  await game.step(1);
  await page.waitForLoadState('networkidle');
  const usual = await pixels();
  await page.emulateMedia({ forcedColors: 'active' });
  const forced = await pixels();
  expect(usual.filter((value, index) => Math.abs(value - forced[index]) > 48)).toHaveLength(0);
});

/** In the page: swaps every text for a marked stand-in, as translators do, some after joining texts. */
function translate(joinsTexts) {
  const root = document.getElementById('interface');
  if (joinsTexts) root.normalize();
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter(({ data }) => data.trim())) {
    const textContent = `${text.data}\u200b`;
    text.replaceWith(Object.assign(document.createElement('font'), { textContent }));
  }
}

test('under a translator, every text goes on saying what it would have', async ({ game, page }) => {
  const island = new Island(game);
  const plays = {
    'mode=runner&seed=words': [() => game.step(200), () => game.step(3000)],
    'mode=tactics': [
      () => game.step(90),
      () => island.callNight().then(() => island.awaitTurn()),
      () => island.endTurn().then(() => island.awaitTurn()),
    ],
  };
  async function wordsOf(query, beforeStep) {
    await game.open(query);
    const words = [];
    for (const [index, step] of plays[query].entries()) {
      await beforeStep(index);
      await step();
      words.push((await page.locator('.overlay').first().textContent()).replaceAll('\u200b', ''));
    }
    return words;
  }
  await page.addInitScript(() => localStorage.clear());
  for (const query of Object.keys(plays)) {
    const plain = await wordsOf(query, () => undefined);
    expect(await wordsOf(query, (index) => page.evaluate(translate, index === 1))).toEqual(plain);
    expect(await page.locator('font').count()).toBeGreaterThan(0);
  }
});

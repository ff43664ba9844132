import { readFileSync } from 'node:fs';
import { faultsInEveryLanguage, wordsOutsideCatalogues } from '../../tools/drive/everyLanguage';
import { Island } from '../../tools/drive/Island';
import { RunnerPlayer } from '../../tools/drive/RunnerPlayer';
import { SCREENS } from '../../tools/drive/screens';
import { expect, test } from './support/game';

// `npm run shots -- everyLanguage` does the same for every screen and dialog.
test.use(SCREENS.everyLanguage);

const SAVE = readFileSync('test/fixtures/save-1.json', 'utf8');
const languageFiles = (site) => site.requests.filter((path) => path.includes('/languages/'));

test('the title, the shop, a road and a night fit in every language, with no word from outside the catalogues', async ({
  game,
  page,
}) => {
  await game.openWithSave(SAVE);
  expect(await faultsInEveryLanguage(page)).toEqual([]);
  await game.press(/^Shop/);
  await game.button('Banners').waitFor();
  expect(await faultsInEveryLanguage(page)).toEqual([]);
  await game.press('Close');
  await game.press(/^Continue/);
  await game.button('End turn').waitFor();
  const island = new Island(game);
  const { round } = await island.awaitTurn();
  expect(await faultsInEveryLanguage(page)).toEqual([]);
  await island.endTurn();
  expect(await island.awaitTurn()).toMatchObject({ round: round + 1 });

  await page.goto(`${game.siteUrl}?mode=expedition&seed=words`);
  await game.button('Caravan').waitFor();
  expect(await faultsInEveryLanguage(page)).toEqual([]);
});

test('the check finds a word that is in no catalogue', async ({ game, page }) => {
  await game.open();
  await page.locator('.title').evaluate((title) => title.append('Left in'));
  expect(await wordsOutsideCatalogues(page)).toEqual(['Left in']);
});

test.describe('in a Mexican browser', () => {
  test.use({ locale: 'es-MX' });

  test('the address comes before Settings, and Settings before the browser', async ({
    game,
    page,
    site,
  }) => {
    const html = page.locator('html');
    const before = languageFiles(site).length;
    await game.open('mode=tactics');
    await expect(html).toHaveAttribute('lang', 'es');
    expect(languageFiles(site).slice(before)).toEqual([expect.stringMatching(/es\.\w+\.json/)]);

    await game.open('mode=tactics&lang=klingon');
    await expect(html).toHaveAttribute('lang', 'en');
    await game.step(200);
    const { units } = await game.snapshot();
    await game.press('Menu');
    await game.press('Settings');
    await game.press('Language');
    await game.press(/^العربية/);
    await expect(html).toHaveAttribute('dir', 'rtl');
    expect(await game.snapshot()).toMatchObject({ units });
    expect(page.url()).not.toContain('lang=');

    await game.open();
    await expect(html).toHaveAttribute('lang', 'ar');
    await game.open('lang=zh-CN');
    await expect(html).toHaveAttribute('lang', 'zh');
    expect(page.url()).toContain('lang=zh-CN');
  });
});

test('Arabic mirrors the HUD, and not a swipe', async ({ game, page }) => {
  await game.open('mode=runner&seed=a&lang=ar');
  expect((await page.locator('.run-right').boundingBox()).x).toBeLessThan(50);
  await new RunnerPlayer(game, 'touch', 'a').give('left');
  await game.step(30);
  expect(await game.snapshot()).toMatchObject({ lane: -1 });
});

test('a language that does not arrive leaves the game in English, and says so', async ({
  game,
  page,
}) => {
  await page.route('**/languages/*', (route) => route.abort());
  await game.open('lang=es');
  await expect(page.getByRole('alert')).toContainText('That language did not download');
  game.problems.length = 0;
});

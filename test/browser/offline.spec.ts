import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'vite';
import { MAP_FOLDER, mapFileOf, MISSION_IDS } from '../../src/systems/maps/missions';
import { filesIn } from '../../tools/build/siteFiles';
import { GamePage } from '../../tools/drive/GamePage';
import { serveSite } from '../../tools/drive/serveSite';
import { expect, SCREENS, test as base } from './support/game';

/** Each test has a server of its own, to stop or to redeploy. */
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern for dependencies
  host: async ({}, use) => {
    const host = await serveSite('dist');
    await use(host);
    host.close();
  },
  game: async ({ page, host }, use, info) => {
    const game = new GamePage(page, host.url);
    await use(game);
    if (info.errors.length > 0) console.error(game.problems);
  },
});

test.use({ viewport: SCREENS.smallSideways.viewport, serviceWorkers: 'allow', hasSound: true });

const untilCached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test('after one visit, both modes play in every region with the server gone', async ({
  game,
  page,
  host,
}) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/runCast-*.webp', (route) => held.then(() => route.continue()));
  await page.goto(`${host.url}?probe`);
  await expect(page.getByRole('progressbar')).toHaveAttribute('aria-valuenow', /^[1-9]\d$/);
  expect(host.requests).not.toContain('/sw.js');
  release();
  await untilCached(page);
  await page.unrouteAll();
  const devtools = await page.context().newCDPSession(page);
  expect(await devtools.send('Page.getAppManifest')).toMatchObject({
    errors: [],
    manifest: { name: 'Duskward', startUrl: host.url, scope: host.url },
  });

  host.close();
  await devtools.send('Network.clearBrowserCache');
  const fetched = [];
  page.on('requestfinished', (request) => fetched.push(request.url()));
  await game.open('mode=runner&seed=offline&autopilot');
  for (let steps = 0; steps < 60 && !/runFrost-/.test(fetched.join()); steps++)
    await game.step(600);
  expect(fetched.join()).toMatch(/runCanyon-.*runFrost-/);
  for (const query of ['', 'seed=a&region=canyon', 'seed=a&region=frost']) {
    await game.open(`mode=tactics&${query}`);
    expect((await game.snapshot()).phase).toBe('day');
  }
  const files = filesIn('dist').filter((file) => file !== 'sw.js');
  await page.evaluate((all) => Promise.all(all.map((file) => fetch(file))), files);
  expect(game.problems).toEqual([]);
});

test.describe('when a new build is deployed', () => {
  const NEXT = 'out/next/next-site';
  const NEW_WOOD = 987;
  const woodOf = async (game) => (await game.snapshot()).stock.wood;

  // The first mission starts with more wood, which renames its map and every chunk of code.
  test.beforeAll(async () => {
    const publicDir = 'out/next/public';
    cpSync('public', publicDir, { recursive: true });
    const file = `${publicDir}/${MAP_FOLDER}${mapFileOf(MISSION_IDS[0])}`;
    const map = JSON.parse(readFileSync(file, 'utf8'));
    map.properties.find(({ name }) => name === 'wood').value = NEW_WOOD;
    writeFileSync(file, JSON.stringify(map));
    await build({ publicDir, logLevel: 'error', build: { outDir: NEXT } });
  });

  test('a game goes on in the old one, and the title offers the new', async ({
    game,
    page,
    host,
    context,
  }) => {
    await game.open('mode=runner&seed=update&autopilot');
    await untilCached(page);
    await game.step(60);
    await page.evaluate(() => (window.isFirstLoad = true));
    host.redeploy(NEXT);

    const other = new GamePage(await context.newPage(), host.url);
    await other.open();
    await other.press('Update');
    await expect(other.page.getByText('being played in another tab')).toBeVisible();
    await other.page.close();
    await expect(game.button('Update')).toBeHidden();

    await game.press('Pause');
    await game.press('Title screen');
    await expect(game.button('Update')).toBeVisible();
    await game.press(/^Hold the fort/);
    await game.button('Menu').waitFor();
    expect(await woodOf(game)).not.toBe(NEW_WOOD);
    expect(await page.evaluate(() => window.isFirstLoad)).toBe(true);

    await game.press('Menu');
    await game.press('Title screen');
    await Promise.all([page.waitForEvent('load'), game.press('Update')]);
    await game.open('mode=tactics');
    expect(await woodOf(game)).toBe(NEW_WOOD);
    expect([...game.problems, ...other.problems]).toEqual([]);
  });

  test.describe('and nothing is cached', () => {
    test.use({ serviceWorkers: 'block' });

    test('an open page takes none of its files, and Try again loads it whole', async ({
      game,
      host,
    }) => {
      await game.open('mode=tactics');
      await game.press('Menu');
      await game.press('Title screen');
      host.redeploy(NEXT);
      await game.press(/^Hold the fort/);
      await game.press('Try again');
      await game.button('Menu').waitFor();
      expect(await woodOf(game)).toBe(NEW_WOOD);
    });
  });
});

import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'vite';
import { isOptionalFile } from '../../src/platform/offline/protocol';
import { MAP_FOLDER, mapFileOf, MISSION_IDS } from '../../src/systems/maps/missions';
import { filesIn } from '../../tools/build/siteFiles';
import { GamePage } from '../../tools/drive/GamePage';
import { SCREENS } from '../../tools/drive/screens';
import { serveSite } from '../../tools/drive/serveSite';
import { test as base, expect } from './support/game';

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

const SHIPPED = filesIn('dist').filter((file) => file !== 'sw.js' && !isOptionalFile(file));
const fetchAll = (page) =>
  page.evaluate((all) => Promise.all(all.map((file) => fetch(file))), SHIPPED);
const artIn = (host) => host.requests.filter((path) => path.startsWith('/assets/'));
const cacheNames = (page) => page.evaluate(() => caches.keys());

async function untilWhole(page) {
  const isWhole = () => page.evaluate(async () => Boolean(await caches.match('./?whole')));
  await expect.poll(isWhole, { timeout: 90_000 }).toBe(true);
  await untilCached(page);
}

async function goOffline(page, host) {
  host.close();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
}

function withDataSaver() {
  Object.defineProperty(navigator.connection, 'saveData', { value: true });
}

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
  expect(artIn(host).join()).not.toMatch(/keep/);
  await game.press(/^Run/);
  await untilWhole(page);
  const devtools = await page.context().newCDPSession(page);
  expect(await devtools.send('Page.getAppManifest')).toMatchObject({
    errors: [],
    manifest: { name: 'Duskward', startUrl: host.url, scope: host.url },
  });

  expect(host.requests.join()).not.toContain('/languages/');
  await game.open('lang=zh');
  await expect
    .poll(() =>
      page.evaluate(
        async () =>
          (await (await caches.open((await caches.keys())[0])).keys()).filter(({ url }) =>
            url.includes('/languages/'),
          ).length,
      ),
    )
    .toBe(2);

  await goOffline(page, host);
  await game.open('lang=zh');
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh');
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
  await fetchAll(page);
  expect(game.problems).toEqual([]);
});

test('the rest of the game waits while play is downloading', async ({ game, page, host }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.context().route('**/*.tmj', (route) => held.then(() => route.continue()));
  await game.open('mode=runner&seed=wait');
  await expect.poll(() => host.requests).toContain('/sw.js');
  await game.press('Pause');
  await game.press('Title screen');
  await Promise.all([page.waitForRequest('**/*.tmj'), game.press(/^Hold the fort/)]);
  await page.waitForTimeout(500);
  const before = artIn(host).length;
  await page.waitForTimeout(2500);
  expect(artIn(host).length).toBe(before);
  expect(await page.evaluate(async () => Boolean(await caches.match('./?whole')))).toBe(false);
  release();
  await untilWhole(page);
});

test('with Data Saver, what was played is kept, and the rest only when asked for', async ({
  game,
  page,
  host,
}) => {
  await page.addInitScript(withDataSaver);
  await game.open('mode=runner&seed=saver');
  await untilCached(page);
  await page.context().setOffline(true);
  await game.open('mode=runner&seed=saver');
  await page.context().setOffline(false);
  await game.open();
  const offer = game.button(/^Download for offline/);
  await expect(offer).toContainText(/\d\d\.\d MB/);
  expect(artIn(host).join()).not.toMatch(/keep/);

  await page.context().route('**/keep*.webp', (route) => route.abort());
  await offer.click();
  await expect(page.getByRole('progressbar', { name: /MB to go/ })).toBeVisible();
  await expect(offer).toContainText('Stopped with', { timeout: 60_000 });
  await page.context().unrouteAll();
  await offer.click();
  await expect(page.getByText('Ready to play offline')).toBeVisible({ timeout: 60_000 });
  await goOffline(page, host);
  await fetchAll(page);
});

test.describe('after the first release', () => {
  /** A site with the first release's own service worker, which keeps these of today's files. */
  function writeOldSite(folder, name, files = []) {
    mkdirSync(folder, { recursive: true });
    symlinkSync(resolve('dist/assets'), `${folder}/assets`);
    writeFileSync(`${folder}/manifest.webmanifest`, JSON.stringify({ name }));
    writeFileSync(
      `${folder}/index.html`,
      `<script>navigator.serviceWorker.register('sw.js')</script>`,
    );
    const list = [
      ...['index.html', 'manifest.webmanifest'].map((url) => ({ url, revision: 'old' })),
      ...files.map((url) => ({ url, revision: null })),
    ];
    const worker = readFileSync('test/fixtures/a14e82f/sw.js', 'utf8');
    writeFileSync(`${folder}/sw.js`, worker.replace(/\[\{url:.*?\}\]/, JSON.stringify(list)));
  }

  test('an installed copy updates whole, and fetches no file that it already has', async ({
    game,
    page,
    host,
  }, info) => {
    const unchanged = SHIPPED.filter((file) => /keep.*webp/.test(file));
    writeOldSite(info.outputPath('old'), 'Duskward', unchanged);
    host.redeploy(info.outputPath('old'));
    await page.goto(host.url);
    await untilCached(page);
    await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
    host.redeploy('dist');
    const before = host.requests.length;
    // As its title screen does.
    await page.evaluate(async () => {
      const { serviceWorker } = navigator;
      const registration = await (await serviceWorker.ready).update();
      const next = registration.installing;
      await new Promise((resolve) => next.addEventListener('statechange', resolve));
      next.postMessage({ type: 'SKIP_WAITING' });
      await new Promise((resolve) => serviceWorker.addEventListener('controllerchange', resolve));
    });
    expect(unchanged.length).toBeGreaterThan(0);
    for (const file of unchanged) expect(host.requests.slice(before)).not.toContain(`/${file}`);

    await goOffline(page, host);
    await game.open('mode=tactics');
    await fetchAll(page);
    expect(await cacheNames(page)).toEqual([`duskward ${host.url}`]);
  });

  test('its copies under other paths are cleared, and other games’ are left', async ({
    page,
    host,
  }, info) => {
    const root = info.outputPath('uploads');
    writeOldSite(`${root}/1`, 'Duskward');
    writeOldSite(`${root}/another`, 'Another game');
    for (const upload of [2, 3]) symlinkSync(resolve('dist'), `${root}/${upload}`);
    host.redeploy(root);
    await page.addInitScript(withDataSaver);
    for (const upload of ['1', 'another', '2', '3']) {
      await page.goto(`${host.url}${upload}/?probe`);
      await untilCached(page);
    }
    expect(await cacheNames(page)).toEqual([
      `workbox-precache-v2-${host.url}another/`,
      `duskward ${host.url}3/`,
    ]);
    const scopes = await page.evaluate(async () =>
      (await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope).sort(),
    );
    expect(scopes).toEqual([`${host.url}3/`, `${host.url}another/`]);
  });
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
    await untilWhole(page);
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

  test('a copy that holds only what was played loads the new one when it misses a file', async ({
    game,
    page,
    host,
  }) => {
    await page.addInitScript(withDataSaver);
    await game.open();
    await untilCached(page);
    host.redeploy(NEXT);
    await game.press(/^Hold the fort/);
    await game.press('Try again');
    await game.button('Menu').waitFor();
    expect(await woodOf(game)).toBe(NEW_WOOD);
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

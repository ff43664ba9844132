import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { sumOf } from '../../src/systems/core/lists';
import { coldDownload, WAYS_IN } from '../../tools/bench/coldDownload';
import { weightsFileOf } from '../../tools/build/checkSite';
import { DOWNLOAD_BUDGETS } from '../../tools/build/downloadBudgets';
import { GamePage } from '../../tools/drive/GamePage';
import { SCREENS } from '../../tools/drive/screens';
import { serveSite } from '../../tools/drive/serveSite';
import { expect, test } from './support/game';

test.use({ viewport: SCREENS.smallSideways.viewport });

for (const download of Object.keys(WAYS_IN)) {
  test(`the ${download} fetches no more than the build counted, and all by hash`, async ({
    browser,
  }) => {
    const sizes = await coldDownload(browser, 'dist', WAYS_IN[download]);
    const counted = JSON.parse(readFileSync(weightsFileOf('dist'), 'utf8'))[download];
    const fetched = sumOf([...sizes.values()], (size) => size);
    const hint = `tools/build/openings.ts must list all of: ${[...sizes.keys()].join(' ')}`;
    expect(fetched, hint).toBeLessThanOrEqual(counted);
    expect(fetched).toBeGreaterThan(counted * 0.8);
    expect(counted).toBeLessThanOrEqual(DOWNLOAD_BUDGETS[download]);
    const isFixed = /^(index\.html|manifest\.webmanifest|icons\/.*)$|[.-][\w-]{8}\.\w+$/;
    expect([...sizes.keys()].filter((file) => !isFixed.test(file))).toEqual([]);
  });
}

test('at a domain’s root, framed by another origin, it takes keys and leaves its host still', async ({
  page,
}, info) => {
  const site = await serveSite('dist', '/');
  mkdirSync(info.outputDir, { recursive: true });
  writeFileSync(
    info.outputPath('index.html'),
    `<link rel="icon" href="data:,"><body style="height: 300vh"><iframe width="600" height="340"
      sandbox="allow-scripts allow-same-origin" src="${site.url}?mode=runner&seed=framed&probe"></iframe>`,
  );
  const portal = await serveSite(info.outputDir, '/');
  const portalUrl = portal.url.replace('127.0.0.1', 'localhost');
  const { problems } = new GamePage(page, site.url);
  await page.goto(portalUrl);
  const [, frame] = page.frames();
  await frame.waitForFunction(() => window.duskward);

  await frame.locator('canvas').click();
  for (const key of ['ArrowLeft', 'ArrowDown']) await page.keyboard.press(key);
  await frame.evaluate(() => window.duskward.step(30));
  expect(await frame.evaluate(() => window.duskward.snapshot().lane)).toBe(-1);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  expect(problems).toEqual([`Request outside the site: ${portalUrl}`]);
  site.close();
  portal.close();
});

test('the page’s own policy refuses inline code and other origins', async ({ page, site }) => {
  const other = await serveSite('dist');
  await page.route('**/createGame-*.js', (route) => route.abort());
  await page.goto(site.url);
  await page.evaluate(async (url) => {
    const script = Object.assign(document.createElement('script'), { text: 'window.ran = true' });
    document.head.append(script);
    await fetch(url, { mode: 'no-cors' }).catch(() => {});
  }, other.url);
  other.close();
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  expect(other.requests).toEqual([]);
});

test('an unexpected error saves the run, says so, and leads back to the title', async ({
  game,
  page,
}) => {
  await game.open('mode=runner&seed=crash');
  await game.step(120);
  const { distance } = await game.snapshot();
  await page.evaluate(
    () => void Promise.reject(new DOMException('No sound yet', 'NotAllowedError')),
  );
  await game.step(0);
  expect((await game.snapshot()).status).toBe('running');

  await page.evaluate(() =>
    setTimeout(() => {
      throw new Error('<b>A bug</b>');
    }),
  );
  await expect(page.getByRole('alert')).toContainText(/Something went wrong.*<b>A bug<\/b>/);
  await game.press('Title screen');
  await game.button(/^Endless run/).waitFor();
  const { runner } = await page.evaluate(() => JSON.parse(localStorage['duskward.save']));
  expect(runner.bestDistance).toBeCloseTo(distance, 0);
  expect(game.problems.splice(0).join()).toContain('A bug');
});

test('a browser that cannot run the code is told so', async ({ page, site }) => {
  await page.route('**/index-*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'syntax of the future' }),
  );
  await page.goto(site.url);
  await expect(page.getByRole('alert')).toContainText('could not start');
});

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false });

  test('the page says so, and still has its link preview', async ({ page, site }) => {
    await page.goto(site.url);
    await expect(page.locator('noscript p')).toBeVisible();
    expect(await page.locator('noscript p').innerText()).toContain('needs JavaScript');
    const picture = await page.locator('meta[property="og:image"]').getAttribute('content');
    expect((await page.request.get(site.url + picture)).headers()['content-type']).toBe(
      'image/jpeg',
    );
  });
});

import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { Island } from '../../tools/drive/Island';
import { SCREENS } from '../../tools/drive/screens';
import { expect, test } from './support/game';

/** The browser logs each request that a test cut off on purpose, and nothing else is excused. */
function excuseFailedRequests(game) {
  const others = game.problems.filter((problem) => !/Failed to load resource/.test(problem));
  game.problems.splice(0, Infinity, ...others);
}

/** How many different colours the screen shows: few if it is blank. */
async function coloursOn(page) {
  const pixels = await sharp(await page.screenshot())
    .resize(64, 36)
    .removeAlpha()
    .raw()
    .toBuffer();
  return new Set(Array.from({ length: 64 * 36 }, (_, pixel) => pixels.readUIntBE(pixel * 3, 3)))
    .size;
}

test.describe('on a desktop', () => {
  test.use(SCREENS.desktop);

  const garble = (route) => route.fulfill({ body: '<html>Sign in to this network' });
  for (const [what, files, spoil = (route) => route.abort()] of [
    ['an atlas', '**/keep-*.webp'],
    ['an atlas that comes garbled', '**/keep-*.webp', garble],
    ['a map', '**/*.tmj'],
    ['a mode’s scene', '**/TacticsScene-*.js'],
    ['the engine', '**/createGame-*.js'],
    ['the page’s own script', '**/index-*.js'],
  ]) {
    test(`a failed download of ${what} says so, and can be tried again`, async ({ game, page }) => {
      await page.route(files, spoil);
      await page.goto(`${game.siteUrl}?mode=tactics&probe`);
      await expect(page.getByRole('alert')).toContainText('The download failed');
      await page.unroute(files);
      await page.getByText('Try again').filter({ visible: true }).click();
      await expect(game.button('Build')).toBeVisible();
      excuseFailedRequests(game);
    });
  }

  test('a loading bar shows until the art is in', async ({ game, page }) => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route('**/knight-*.webp', (route) => held.then(() => route.continue()));
    await page.goto(`${game.siteUrl}?mode=tactics&probe`);
    await expect(page.getByRole('progressbar')).toHaveAttribute('aria-valuenow', /^[1-9]\d$/);
    release();
    await expect(game.button('Build')).toBeVisible();
  });

  test('without WebGL it says so in words', async ({ game, page }) => {
    await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    await page.goto(game.siteUrl);
    await expect(page.getByRole('alert')).toContainText('needs WebGL');
  });

  test('an unknown map is named as the trouble, and the first is played', async ({
    game,
    page,
  }) => {
    await game.open('mode=tactics&map=%3Cb%3Eatlantis');
    await expect(page.getByRole('alert')).toContainText('a map that the game does not have');
    expect((await game.snapshot()).phase).toBe('day');
  });

  test('a lost context pauses the game, and the picture comes back with it', async ({
    game,
    page,
  }) => {
    await game.open('mode=tactics');
    await page.evaluate(() => {
      window.graphics = document
        .querySelector('canvas')
        .getContext('webgl')
        .getExtension('WEBGL_lose_context');
      window.graphics.loseContext();
    });
    await expect(page.getByRole('alert')).toContainText('took the graphics away');
    await expect(game.button('Pause')).toHaveAttribute('aria-pressed', 'true');
    await page.evaluate(() => window.graphics.restoreContext());
    await expect(page.getByRole('alert')).toBeHidden();
    await game.step(1);
    expect(await coloursOn(page)).toBeGreaterThan(1200);
  });

  test('only the game’s keys lose their default, and they go by place, not by letter', async ({
    game,
    page,
  }) => {
    await game.open('mode=tactics');
    const isTaken = (init) =>
      page.evaluate(
        (key) => !dispatchEvent(new KeyboardEvent('keydown', { ...key, cancelable: true })),
        init,
      );
    expect(await isTaken({ code: 'KeyJ', key: 'h' })).toBe(true);
    await expect(game.button('Sheathe')).toBeVisible();
    expect([
      await isTaken({ code: 'Tab' }),
      await isTaken({ code: 'KeyR', ctrlKey: true }),
    ]).toEqual([false, false]);
  });

  test('switching modes leaves no listeners or textures behind', async ({ game, page }) => {
    await page.addInitScript(() => {
      window.textures = 0;
      for (const [name, change] of [
        ['createTexture', 1],
        ['deleteTexture', -1],
      ]) {
        const real = WebGLRenderingContext.prototype[name];
        WebGLRenderingContext.prototype[name] = function (...given) {
          window.textures += change;
          return real.apply(this, given);
        };
      }
    });
    await game.open('mode=tactics');
    const devtools = await page.context().newCDPSession(page);
    const afterARoundTrip = async () => {
      await game.press('Menu');
      await game.press('Title screen');
      await game.press(/^Hold the fort/);
      await game.button('Build').waitFor();
      await game.step(5);
      await devtools.send('HeapProfiler.collectGarbage');
      const { jsEventListeners } = await devtools.send('Memory.getDOMCounters');
      return { jsEventListeners, textures: await page.evaluate(() => window.textures) };
    };
    const warm = await afterARoundTrip();
    await afterARoundTrip();
    const later = await afterARoundTrip();
    expect(later.textures).toBe(warm.textures);
    expect(later.jsEventListeners).toBeLessThanOrEqual(warm.jsEventListeners);
  });

  test('a save from the first release opens, and blocked storage is survived', async ({
    game,
    page,
  }) => {
    const save = readFileSync('test/fixtures/save-1.json', 'utf8');
    await game.open();
    await page.evaluate((text) => localStorage.setItem('duskward.save', text), save);
    await game.open();
    await expect(game.button(/^Endless run/)).toContainText('77,596');

    await page.addInitScript(() =>
      Object.defineProperty(window, 'localStorage', { get: () => JSON.parse('blocked') }),
    );
    await game.open('mode=runner&seed=blocked');
    await game.step(3000);
    await expect(page.getByText('Progress is not being saved')).toBeVisible();
  });

  test('with its own clock running, the autopilot plays and &debug shows its states', async ({
    game,
    page,
  }) => {
    await page.goto(`${game.siteUrl}?mode=tactics&autopilot&debug`);
    await expect(page.getByText(/construct: working/).first()).toBeVisible();
    expect(await page.evaluate(() => [window.duskward, localStorage.length])).toEqual([
      undefined,
      0,
    ]);
  });
});

test.describe('on a phone', () => {
  test.use({ ...SCREENS.upright, deviceScaleFactor: 3 });

  test('the canvas fills the window at up to twice its size, through a rotation', async ({
    game,
    page,
  }) => {
    const sizes = () =>
      page.evaluate(() => {
        const { width, height, clientWidth, clientHeight } = document.querySelector('canvas');
        return [clientWidth, clientHeight, width, height, document.documentElement.scrollHeight];
      });
    await game.open('mode=tactics');
    expect(await sizes()).toEqual([390, 844, 780, 1688, 844]);
    await page.setViewportSize({ width: 844, height: 390 });
    await expect.poll(sizes).toEqual([844, 390, 1688, 780, 390]);
    expect(await coloursOn(page)).toBeGreaterThan(1200);
  });

  test('buttons keep clear of the notch', async ({ game, page }) => {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 47, bottom: 34 } });
    await game.open('mode=tactics');
    const [menu, build] = [
      await game.button('Menu').boundingBox(),
      await game.button('Build').boundingBox(),
    ];
    expect(menu.y).toBeGreaterThanOrEqual(47);
    expect(build.y + build.height).toBeLessThanOrEqual(844 - 34);
  });

  test('a cancelled touch gives no order, and the next one does', async ({ game }) => {
    const island = new Island(game);
    await game.open('mode=tactics');
    const goal = { x: 9, y: 8 };
    await game.fingers.down(await island.bring(goal));
    await game.fingers.cancel();
    await game.step(90);
    expect(await island.hero()).toMatchObject({ x: 8, y: 7 });
    await island.tap({ x: 9, y: 7 });
    await game.step(90);
    expect(await island.hero()).toMatchObject({ x: 9, y: 7 });
  });
});

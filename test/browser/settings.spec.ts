import { expect, SCREENS, test } from './support/game';

/** Notes what the page asks of the device, and taps the sound on its way to the speaker. */
function eavesdrop() {
  const seen = (window.seen = { contexts: [], loops: 0, effects: 0, buzzes: 0, locks: 0 });
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (to) {
    if (to instanceof AudioDestinationNode) {
      seen.contexts.push(this.context);
      const meter = connect.call(this, new AnalyserNode(this.context));
      seen.level = () => {
        const samples = new Float32Array(meter.fftSize);
        meter.getFloatTimeDomainData(samples);
        return Math.max(...samples.map(Math.abs));
      };
    }
    return connect.call(this, to);
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    seen[this.loop ? 'loops' : 'effects']++;
    start.call(this);
  };
  navigator.vibrate = () => !!++seen.buzzes;
  navigator.wakeLock.request = async () => (seen.locks++, { release: async () => seen.locks-- });
}

test.use({ ...SCREENS.smallSideways, hasSound: true });

test('the title plays music and no effects, until it is hidden or turned down', async ({
  game,
  page,
}) => {
  const level = () => page.evaluate(() => window.seen.level?.() ?? 0);
  const state = () => page.evaluate(() => window.seen.contexts[0].state);
  const hide = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await page.addInitScript(eavesdrop);
  await game.open();
  await page.keyboard.press('x');
  await expect.poll(level, { timeout: 30_000 }).toBeGreaterThan(0.02);
  await game.step(600);
  expect(await page.evaluate(() => [window.seen.loops, window.seen.effects])).toEqual([1, 0]);

  await hide(true);
  await expect.poll(state).toBe('suspended');
  await hide(false);
  await expect.poll(state).toBe('running');
  // As iOS does when another app takes the speaker.
  await page.evaluate(() => window.seen.contexts[0].suspend());
  await game.press('Settings');
  await expect.poll(state).toBe('running');
  await game.press('Effects louder');
  expect(await page.evaluate(() => window.seen.effects)).toBeGreaterThan(0);

  await page.getByRole('slider', { name: 'Music' }).press('Home');
  await expect.poll(level).toBeLessThan(0.0001);
});

test('settings change the game at once, and are kept', async ({ game, page }) => {
  const flip = (name) => page.getByRole('switch', { name }).tap();
  const locks = () => page.evaluate(() => window.seen.locks);
  const canvasWidth = () => page.locator('canvas').evaluate((canvas) => canvas.width);
  const animation = () =>
    page
      .getByRole('dialog', { name: 'Settings' })
      .evaluate((box) => getComputedStyle(box).animationDuration);
  await page.addInitScript(eavesdrop);
  await game.open('mode=runner&seed=a');
  await expect.poll(locks).toBe(1);
  await game.press('Pause');
  await expect.poll(locks).toBe(0);

  await game.press('Settings');
  await game.press('Screen');
  expect(await canvasWidth()).toBe(1280);
  await game.press('Low');
  expect(await canvasWidth()).toBe(640);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(animation).toBe('0s');
  await game.press('Off');
  expect(await animation()).not.toBe('0s');

  await flip('Full screen');
  await expect(page.getByRole('switch', { name: 'Full screen' })).toBeChecked();
  await expect(page.locator('html:fullscreen')).toHaveCount(1);
  await flip('Full screen');
  await expect(page.locator('html:fullscreen')).toHaveCount(0);

  await game.press('Comfort');
  await flip('Runner buttons');
  await flip('Left-handed');
  await expect
    .poll(async () => (await flip('Keep the screen on'), page.evaluate(() => window.seen.buzzes)))
    .toBeGreaterThan(0);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog', { name: 'Settings' })).toBeHidden();
  expect(await game.snapshot()).toMatchObject({ status: 'paused' });

  await game.open('mode=runner&seed=a');
  const { lane } = await game.snapshot();
  expect((await game.button('Jump').boundingBox()).x).toBeLessThan(100);
  await game.press('Go left');
  await game.step(10);
  expect(await game.snapshot()).toMatchObject({ lane: lane - 1 });
});

test('the game plays where there is no sound', async ({ game, page }) => {
  await page.addInitScript(() => {
    window.AudioContext = function () {
      throw new Error('No sound device');
    };
  });
  await game.open('mode=runner&seed=a');
  await expect.poll(() => page.workers().length).toBe(1);
  await page.keyboard.press('ArrowUp');
  await game.step(10);
  expect((await game.snapshot()).height).toBeGreaterThan(0);
});

test('sound that is said to be running, with its clock stopped, is restarted', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    window.calls = [];
    window.AudioContext = class extends window.AudioContext {
      get currentTime() {
        return window.isStuck ? 1 : performance.now() / 1000;
      }
      get state() {
        return 'running';
      }
      async suspend() {
        window.calls.push('suspend');
      }
      async resume() {
        window.calls.push('resume');
        window.isStuck = false;
      }
    };
  });
  await game.open('mode=runner&seed=a');
  await expect
    .poll(() => page.workers().some((worker) => worker.url().includes('synth')))
    .toBe(true);
  await page.keyboard.press('ArrowUp');
  await page.waitForTimeout(1000);
  expect(await page.evaluate(() => window.calls)).toEqual([]);
  await page.evaluate(() => {
    window.isStuck = true;
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await page.keyboard.press('ArrowUp');
  await expect.poll(() => page.evaluate(() => window.calls)).toEqual(['suspend', 'resume']);
});

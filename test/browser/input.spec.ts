import { expect, SCREENS, test } from './support/game';

test.describe('on a phone', () => {
  test.use({ ...SCREENS.smallUpright, deviceScaleFactor: 1 });

  test('a thumb that rests on the road leaves the other free to swipe', async ({ game }) => {
    await game.open('mode=runner&seed=thumbs');
    const resting = { x: 60, y: 500 };
    await game.fingers.down(resting);
    await game.fingers.down(resting, { x: 300, y: 500 });
    await game.fingers.move(resting, { x: 240, y: 500 });
    await game.fingers.up();
    await game.step(30);
    expect((await game.snapshot()).lane).toBe(-1);
  });
});

test.describe('with a mouse', () => {
  test.use({ viewport: SCREENS.smallSideways.viewport });

  test('a drag stops with its own button, or with its capture', async ({ game, page }) => {
    const { mouse } = page;
    const place = () => page.evaluate(() => window.duskward.cellToScreen(8, 7).x);
    const loseCapture = () =>
      page.evaluate(() => document.getElementById('stage').releasePointerCapture(1));
    const chord = () => mouse.down().then(() => mouse.up({ button: 'middle' }));
    await game.open('mode=tactics');
    for (const interrupt of [loseCapture, chord]) {
      const before = await place();
      await mouse.move(300, 150);
      await mouse.down({ button: 'middle' });
      await mouse.move(330, 150);
      await interrupt();
      await mouse.move(380, 150);
      await mouse.up({ button: interrupt === chord ? 'left' : 'middle' });
      expect((await place()) - before).toBeCloseTo(30);
    }
  });

  test('only a field has the browser’s menu', async ({ game, page }) => {
    const hasMenu = (locator) =>
      locator.evaluate((element) =>
        element.dispatchEvent(new Event('contextmenu', { bubbles: true, cancelable: true })),
      );
    await page.goto(`${game.siteUrl}?mode=campaign&show=skirmish&probe`);
    expect(await hasMenu(page.getByLabel('Seed'))).toBe(true);
    expect(await hasMenu(page.locator('#stage'))).toBe(false);
  });
});

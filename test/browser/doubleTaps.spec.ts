import { readFileSync } from 'node:fs';
import { expect, SCREENS, test } from './support/game';

const SAVE = readFileSync('test/fixtures/save-1.json', 'utf8');

async function middleOf(button) {
  // This waits until the button is still, and can be pressed.
  await button.hover();
  const { x, y, width, height } = await button.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

for (const [deed, screen, pressTwice] of [
  ['tap', SCREENS.smallUpright, (game, at) => game.fingers.doubleTap(at)],
  ['click', SCREENS.desktop, (game, { x, y }) => game.page.mouse.dblclick(x, y)],
]) {
  test.describe(`a double ${deed}`, () => {
    test.use({ ...screen, deviceScaleFactor: 1 });

    test('buys one level, and does not answer the question that it asks', async ({
      game,
      page,
    }) => {
      const saved = () => page.evaluate(() => JSON.parse(localStorage['duskward.save']));
      await page.addInitScript((save) => (localStorage['duskward.save'] = save), SAVE);
      await page.goto(`${game.siteUrl}?mode=campaign&probe`);
      for (const name of [/^Shop/, 'Fort']) await game.press(name);
      await pressTwice(game, await middleOf(game.button(/^Buy Stores/)));
      await middleOf(game.button(/^Buy Stores for 750/));
      expect((await saved()).purchases.fort.stores).toBe(1);
      await game.press(/^Buy Stores/);
      expect((await saved()).purchases.fort.stores).toBe(2);

      for (const name of ['Close', 'Settings', 'Save']) await game.press(name);
      const at = await middleOf(game.button('Erase progress'));
      // Whatever the layout, the worst case: the answer opens right under the finger.
      await page.evaluate(({ x, y }) => {
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(`dialog:has(> h2.red) { animation: none;
          .button.red { position: fixed; left: ${x - 20}px; top: ${y - 20}px } }`);
        document.adoptedStyleSheets = [sheet];
      }, at);
      await pressTwice(game, at);
      await middleOf(game.button('Erase'));
      expect((await saved()).tactics.victories).toHaveLength(2);
      await game.press('Erase');
      expect((await saved()).tactics.victories).toEqual([]);
    });

    test('on a button that stays where it is presses it twice', async ({ game }) => {
      await game.open('mode=tactics');
      await pressTwice(game, await middleOf(game.button(/^Speed/)));
      await expect(game.button(/^Speed/)).toContainText('4×');
    });
  });
}

test('a double click on Resume does nothing to the board behind', async ({ game, page }) => {
  await game.open('mode=tactics');
  await game.press('Menu');
  const knight = async () => (await game.snapshot()).units.find(({ kind }) => kind === 'knight');
  const before = await knight();
  const { x, y } = await middleOf(game.button('Resume'));
  await page.mouse.dblclick(x, y);
  await game.step(60);
  expect(await knight()).toMatchObject({ x: before.x, y: before.y });
  // It is still he who is selected.
  await expect(game.button('Sheathe').or(game.button('Draw'))).toBeVisible();
});

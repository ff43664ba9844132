import { readFileSync } from 'node:fs';
import { faultsInEveryShape } from '../../tools/drive/everyShape';
import { Island } from '../../tools/drive/Island';
import { layoutFaults } from '../../tools/drive/layoutFaults';
import { SCREENS } from '../../tools/drive/screens';
import { expect, test } from './support/game';

// `npm run shots -- everyShape` does the same for every screen and dialog.
test.use(SCREENS.everyShape);

test('the title, a briefing and a night fit every shape of screen, and play goes on', async ({
  game,
  page,
}) => {
  await game.openWithSave(readFileSync('test/fixtures/save-1.json', 'utf8'));
  expect(await faultsInEveryShape(page)).toEqual([]);

  await game.press(/^Campaign/);
  await game.press(/^King’s Mire/);
  await page.getByText(/^Waiting for a new battle/).waitFor();
  expect(await faultsInEveryShape(page)).toEqual([]);
  await game.press('New battle');
  await game.button('On this island').waitFor();
  expect(await faultsInEveryShape(page)).toEqual([]);

  await game.press('Close');
  await game.press(/^King’s Mire/);
  await game.press('Continue');
  await game.ready();
  const island = new Island(game);
  const { round } = await island.awaitTurn();
  expect(await faultsInEveryShape(page)).toEqual([]);
  await island.endTurn();
  expect(await island.awaitTurn()).toMatchObject({ round: round + 1 });
});

test('the check finds what is small, cut off or overlapping', async ({ page }) => {
  await page.setContent(`
    <meta name="viewport" content="width=device-width">
    <style>button { position: fixed; width: 50px; height: 50px; font-size: 14px }</style>
    <button style="left: 0; top: 0">a</button>
    <button style="left: 20px; top: 20px; height: 30px">b</button>
    <button style="left: 340px; top: 200px; font-size: 12px">c</button>`);
  expect(await layoutFaults(page)).toEqual([
    '"b" is only 50×30',
    '"c" is in 12px type',
    '"c" is cut off or outside the safe area',
    '"a" overlaps "b"',
  ]);
});

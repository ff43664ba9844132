import { strFromU8, unzipSync } from 'fflate';
import { readFile } from 'node:fs/promises';
import { CONTENT_VERSION } from '../../src/systems/catalog/version';
import { generateIsland } from '../../src/systems/maps/island/generateIsland';
import { readMission } from '../../src/systems/maps/readMission';
import { Island } from '../../tools/drive/Island';
import { SCREENS } from '../../tools/drive/screens';
import { expect, test } from './support/game';

const SPEC = {
  seed: '<b>dusk</b> & dark',
  version: CONTENT_VERSION,
  size: 'small',
  region: 'frost',
};
const ISLAND = generateIsland(SPEC);

test.use({ ...SCREENS.smallUpright, deviceScaleFactor: 1 });

async function choose(game, difficulty) {
  await game.open();
  await game.press('More');
  await game.press('Skirmish');
  await expect(game.button('Set sail')).toBeFocused();
  await game.page.getByLabel('Seed').fill(SPEC.seed);
  for (const name of ['Small', 'Frost', difficulty]) await game.press(name);
  await expect(game.page.getByRole('img', { name: `A chart of ${ISLAND.name}` })).toBeVisible();
}

test('a chosen island exports for Tiled, and its link opens it at peace', async ({
  game,
  page,
}) => {
  const island = new Island(game);
  await choose(game, 'Peaceful');

  const [download] = await Promise.all([page.waitForEvent('download'), game.press(/^Export/)]);
  const files = unzipSync(await readFile(await download.path()));
  const map = Object.keys(files).find((file) => file.endsWith('.tmj'));
  expect(Object.keys(files)).toEqual([map, 'ground.tsj', 'ground.png', 'height.tsj', 'height.png']);
  expect(await readMission(map, async (file) => strFromU8(files[file]))).toEqual(ISLAND);

  await game.press('Share this island');
  const link = await page.locator('.link-field input').inputValue();
  await game.open(new URL(link).search.slice(1));
  await game.step(900);
  const { phase, heights, stock } = await island.snapshot();
  expect(heights.flat()).toEqual(ISLAND.board.cells.map(({ level }) => level));
  expect([phase, stock.wood > 900]).toEqual(['day', true]);
  await expect(page.getByText('At peace')).toBeVisible();
});

test('nights held are saved at dawn, and shown when the fort falls', async ({ game, page }) => {
  const island = new Island(game);
  const saved = () => page.evaluate(() => JSON.parse(localStorage['duskward.save']).skirmish);
  await choose(game, 'Easy');
  await game.press('Set sail');
  await island.build('Archer tower', { x: 9, y: 8 });
  await game.step(900);
  await island.callNight();
  while ((await island.awaitTurn()).phase === 'night') await island.endTurn();
  expect(await island.snapshot()).toMatchObject({ phase: 'day', day: 2 });
  expect(await saved()).toEqual({ bestNights: { easy: 1, normal: 0, hard: 0 } });

  await island.giveUp();
  await expect(page.getByRole('dialog', { name: 'A new best!' })).toContainText('Nights held1');
  await game.press('Try again');
  await game.button('Build').waitFor();
  expect(await island.snapshot()).toMatchObject({ phase: 'day', day: 1 });
});

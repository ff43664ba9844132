import { readFileSync } from 'node:fs';
import { SAVE_VERSION } from '../../src/systems/progress/save';
import { GamePage } from '../../tools/drive/GamePage';
import { Island } from '../../tools/drive/Island';
import { expect, SCREENS, test } from './support/game';

const SAVE = readFileSync('test/fixtures/save-1.json', 'utf8').trim();

test.use({ ...SCREENS.smallUpright, deviceScaleFactor: 1 });

const stored = (page, key = 'duskward.save') =>
  page.evaluate((name) => localStorage.getItem(name), key);

/** The campaign's map has no scene to load, so it is the quickest way to the settings. */
async function openMapWith(game, texts) {
  await game.page.goto(`${game.siteUrl}?mode=campaign&probe`);
  await game.page.evaluate((entries) => Object.assign(localStorage, entries), texts);
  await game.page.reload();
  await game.button('Settings').waitFor();
}

async function choose(page, name, contents) {
  const buffer = Buffer.from(contents);
  await page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer });
}

async function download(game, button) {
  const [file] = await Promise.all([game.page.waitForEvent('download'), game.press(button)]);
  return readFileSync(await file.path(), 'utf8');
}

test('Continue goes back to the very turn, and a stale tab cannot take it away', async ({
  game,
  context,
  site,
}) => {
  const island = new Island(game);
  await game.open('mode=tactics');
  await game.step(20);
  await island.callNight();
  const start = await island.awaitTurn();
  const { x, y } = await island.hero();
  await island.commit({ x, y: y + 1 });
  const moved = await island.awaitTurn();
  expect(moved.units).not.toEqual(start.units);

  const other = new GamePage(await context.newPage(), site.url);
  await other.open();
  await other.press(/^Continue/);
  await other.button('End turn').waitFor();
  const resumed = new Island(other);
  expect((await resumed.awaitTurn()).units).toEqual(moved.units);
  await other.press('Undo');
  expect((await resumed.awaitTurn()).units).toEqual(start.units);

  await island.endTurn();
  await game.step(1);
  await expect(game.page.getByText('in another tab')).toBeVisible();
  await game.page.reload();
  await game.ready();
  expect((await island.snapshot()).units).toEqual(start.units);
  expect(other.problems).toEqual([]);
});

test('an export comes back after an editor and an erasure, and a bad file changes nothing', async ({
  game,
  page,
}) => {
  await openMapWith(game, { 'duskward.save': SAVE });
  await game.press('Settings');
  await game.press('Save');
  const file = await download(game, 'Export');

  for (const [contents, cause] of [
    ['<b>hello</b>', 'is not a Duskward save'],
    [file.slice(0, 900), 'is cut off'],
    [Buffer.alloc(17 * 1024 * 1024), 'is over 16 MB'],
  ]) {
    await choose(page, '<i>x.json', contents);
    await expect(page.getByText(`“<i>x.json” ${cause}`)).toBeVisible();
    await game.press('OK');
  }
  await game.press('Erase progress');
  await game.press('Cancel');
  expect(await stored(page)).toBe(SAVE);

  await game.press('Erase progress');
  await game.press('Erase');
  const { settings, battles, tactics, hauls } = JSON.parse(await stored(page));
  expect([settings.music, battles, tactics.victories, hauls]).toEqual([4, [], [], []]);

  const resaved = `\uFEFF${JSON.stringify(JSON.parse(file), null, 4).replaceAll('\n', '\r\n')}`;
  await choose(page, 'save.json', resaved);
  await expect(page.getByRole('row', { name: 'Stars 0 5' })).toBeVisible();
  await game.press('Replace');
  const { haul, purchases, ...rest } = JSON.parse(SAVE);
  const { magnet, shield, double, ...road } = purchases.road;
  expect(JSON.parse(await stored(page))).toMatchObject({
    ...rest,
    version: SAVE_VERSION,
    hauls: [haul],
    purchases: {
      ...purchases,
      road: { ...road, magnetTime: magnet, shieldTime: shield, doubleTime: double },
    },
  });
});

test('a damaged save gives way to its backup, and can be taken away', async ({ game, page }) => {
  const damaged = SAVE.slice(0, 500);
  await openMapWith(game, { 'duskward.save': damaged, 'duskward.backup': SAVE });
  await expect(page.getByText('its backup was loaded')).toBeVisible();
  await game.press('Close');
  await expect(game.button('First Light, 3 of 3 stars')).toBeVisible();
  await game.press('Settings');
  await game.press('Music louder');
  await game.press('Save');
  expect(await download(game, 'Export damaged save')).toBe(damaged);
});

test('a newer version’s save is left as it is', async ({ game, page }) => {
  const newer = '{"version":99,"wonders":7}';
  await openMapWith(game, { 'duskward.save': newer });
  await expect(page.getByText('from a newer Duskward')).toBeVisible();
  await game.press('Close');
  await game.press('Settings');
  await game.press('Music louder');
  await game.press('Save');
  await expect(page.getByText('not being saved in this browser')).toBeVisible();
  expect(await stored(page)).toBe(newer);
});

test('what the shop, the loadout and the road give is there in the fort', async ({
  game,
  page,
}) => {
  await openMapWith(game, { 'duskward.save': SAVE });
  await game.press('Bell Gorge, locked');
  await expect(page.getByText('Win King’s Mire first.')).toBeVisible();
  await game.press(/^Shop/);
  await game.press('Fort');
  await game.press('Buy Stores for 250 gems');
  await game.press('Close');
  await game.press(/^King’s Mire/);
  await game.press('New battle');
  const bonus = await page.getByText(/^From the road/).textContent();
  await game.press('To the fort');
  await game.ready();
  const prepared = await new Island(game).snapshot();

  await page.addInitScript(() => localStorage.clear());
  await game.open('mode=tactics&map=kings-mire');
  const plain = await new Island(game).snapshot();
  const woodHauled = Number(/\+(\d+) wood/.exec(bonus)[1]);
  expect(prepared.stock.wood - plain.stock.wood).toBe(woodHauled + 4);
  expect(prepared.units[0].health).toBeGreaterThan(plain.units[0].health + 1);
});

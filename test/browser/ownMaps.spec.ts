import { unzipSync } from 'fflate';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { Island } from '../../tools/drive/Island';
import { chooseFiles, dropPaths, openOwnMaps } from '../../tools/drive/mapFiles';
import { SCREENS } from '../../tools/drive/screens';
import { CAST, ISLE, point, properties, tmx } from '../systems/maps/tiledFiles';
import { expect, test } from './support/game';

const LEVELS = ISLE.map((row) => [...row].map((sign) => Number(sign) || 0));

test.describe('on a phone', () => {
  test.use(SCREENS.smallUpright);

  test('the starter zip is imported as it came, kept over a reload, and removed', async ({
    game,
    page,
  }) => {
    await openOwnMaps(game);
    const download = page.waitForEvent('download');
    await game.press('Starter map');
    const zip = readFileSync(await (await download).path());
    expect(Object.keys(unzipSync(zip)).sort()).toEqual([
      'ground.png',
      'ground.tsj',
      'height.png',
      'height.tsj',
      'starter.tmx',
    ]);
    await chooseFiles(game, { 'starter.zip': zip });
    await expect(page.getByRole('img', { name: 'A chart of My Island' })).toBeInViewport();

    await openOwnMaps(game);
    await game.press('My Island');
    await game.button('Remove').dblclick();
    await expect(page.getByRole('dialog', { name: 'Remove this map?' })).toBeVisible();
    await game.press('Remove');
    await expect(game.button('Starter map')).toBeVisible();
    await expect(game.button('My Island')).toHaveCount(0);
    expect(await page.evaluate(() => localStorage.getItem('duskward.maps'))).toBe(
      '{"version":1,"maps":[]}',
    );
  });

  test('problems come together, and with storage blocked the mended map still plays', async ({
    game,
    page,
  }) => {
    await page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Blocked', 'SecurityError');
      };
    });
    await openOwnMaps(game);
    const needy = (objects: string) => tmx({ objects }).replace('ground.tsj', 'sets/dunes.tsx');
    await chooseFiles(game, { 'a.tmx': needy(CAST.replace('keep', '&lt;b>keep')) });
    await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
      /dunes\.tsx” is missing/,
      /unknown class “<b>keep”/,
      /no keep/,
    ]);
    await chooseFiles(game, { 'a.tmx': needy(CAST) });
    await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(1);
    await chooseFiles(game, { 'dunes.tsx': '<tileset/>' });
    await expect(page.getByText('storage is blocked or full. New maps')).toBeVisible();
    await game.press('Easy');
    await game.button('Call the night').waitFor();
    expect((await new Island(game).snapshot()).heights).toEqual(LEVELS);
  });
});

test('a folder dropped on a battle is played at an address of its own, its name only text', async ({
  game,
  page,
}, info) => {
  const folder = info.outputPath('isle');
  mkdirSync(`${folder}/sets`, { recursive: true });
  const head = properties({ name: '&lt;img src=x onerror=alert(1)>' });
  writeFileSync(`${folder}/a.tmx`, tmx({ head }).replace('ground.tsj', 'sets/dunes.tsx'));
  writeFileSync(`${folder}/sets/dunes.tsx`, '<tileset/>');

  await game.open('mode=tactics&map=own-absent');
  await expect(page.getByText('imported map that is not on this device')).toBeVisible();
  await dropPaths(game, [folder]);
  await expect(page.getByRole('heading', { name: '<img src=x onerror=alert(1)>' })).toBeVisible();
  await game.press('Hard');
  await expect(page).toHaveURL(/map=own-\w+&difficulty=hard/);
  await page.reload();
  await game.ready();
  expect((await new Island(game).snapshot()).heights).toEqual(LEVELS);
  await expect(page.locator('img[src=x]')).toHaveCount(0);
});

test('a drop over Settings or a run opens a dialog that can be seen and used', async ({
  game,
  page,
}, info) => {
  const [map, save] = [info.outputPath('a.tmx'), info.outputPath('save.json')];
  writeFileSync(map, tmx({ objects: CAST + point('tree', 6, 3) }));
  writeFileSync(save, readFileSync('test/fixtures/save-1.json'));
  const dialog = (name: string) => page.getByRole('dialog', { name });

  await game.open('mode=runner&seed=drop');
  await page.keyboard.press('KeyP');
  await game.press('Settings');
  await dropPaths(game, [map]);
  await expect(dialog('Not ready yet')).toHaveCSS('opacity', '1');
  await expect(page.getByRole('img', { name: 'A chart of a' })).toHaveText('1');
  await game.press('Back');
  await game.press('Close');
  await expect(dialog('Paused')).toHaveCSS('opacity', '1');

  await page.keyboard.press('KeyP');
  await expect(dialog('Paused')).toHaveCount(0);
  await dropPaths(game, [save]);
  await expect(page.getByRole('row', { name: 'Stars 0 5' })).toBeVisible();
  await game.press('Replace');
  await game.press('OK');
  await game.press(/^Campaign/);
  await expect(game.button('First Light, 3 of 3 stars')).toBeVisible();
});

test('the reader is fetched only for a mission, and a failed fetch can be tried again', async ({
  game,
  page,
}) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await game.open();
  expect(fetched.filter((url) => /readMission|checkMap|OwnMaps/.test(url))).toEqual([]);

  await page.route('**/readMission-*.js', (route) => route.abort(), { times: 1 });
  await game.press(/^Hold the fort/);
  await game.press('Try again');
  await game.button('Call the night').waitFor();
  // The browser logs the request that was cut off on purpose.
  expect(game.problems.splice(0)).toEqual([expect.stringContaining('ERR_FAILED')]);
});

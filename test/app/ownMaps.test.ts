import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { importMaps, type Import } from '../../src/app/ownMaps/importMaps';
import { MapDesk } from '../../src/app/ownMaps/MapDesk';
import { restoreMaps } from '../../src/app/ownMaps/restoreMaps';
import { DAMAGED_SHELF_KEY, MOST_MAPS, Shelf, SHELF_KEY } from '../../src/app/ownMaps/Shelf';
import { LIMITS } from '../../src/systems/maps/limits';
import type { GivenFile } from '../../src/systems/maps/own/Bundle';
import { createSave, encodeSave } from '../../src/systems/progress/save';
import { writeSaveFile } from '../../src/systems/progress/saveFile';
import { describeProblem } from '../../src/ui/text/mapProblems';
import { properties, tmj, tmx } from '../systems/maps/tiledFiles';

class Store {
  readonly texts = new Map<string, string>();
  isFull = false;
  read = (key: string) => this.texts.get(key);
  write = (key: string, text: string) => !this.isFull && Boolean(this.texts.set(key, text));
}

type Contents = Record<string, string | Uint8Array>;
const bytesOf = (content: string | Uint8Array) =>
  typeof content === 'string' ? strToU8(content) : content;
const given = (files: Contents): GivenFile[] =>
  Object.entries(files).map(([path, content]) => ({
    path,
    size: content.length,
    bytes: async () => bytesOf(content),
  }));
const zipped = (files: Contents) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([path, content]) => [path, bytesOf(content)])),
    { level: 1 },
  );
const problemsOf = ({ faulty }: Import) =>
  faulty.flatMap(({ problems }) => problems.map(describeProblem));
const take = (files: Contents, shelf = new Shelf(new Store())) => importMaps(shelf, given(files));

function namesIn(store: Store): string[] {
  const shelf = new Shelf(store);
  shelf.catchUp();
  return shelf.kept.value.map(({ mission }) => mission.name);
}

const NEEDY = tmx().replace('ground.tsj', '../sets/Dunes.tsx');
const terrain = (name: string) =>
  `<tileset><tile id="0">${properties({ terrain: name })}</tile></tileset>`;

describe('importing', () => {
  test.each([
    ['loose files, by name alone', { 'a.tmx': NEEDY, 'dunes.TSX': terrain('sand'), 'a.png': 'x' }],
    [
      'a zip, by path',
      {
        'a.zip': zipped({
          'maps/a.tmx': NEEDY,
          'old/Dunes.tsx': terrain('road'),
          'sets/Dunes.tsx': terrain('sand'),
          '__MACOSX/maps/._a.tmx': '\0',
        }),
      },
    ],
  ])('tilesets are found among %s', async (_, files) => {
    const shelf = new Shelf(new Store());
    expect(problemsOf(await take(files, shelf))).toEqual([]);
    expect(shelf.kept.value.map(({ mission }) => mission.board.cells[0].ground)).toEqual(['sand']);
  });

  test('a missing tileset may follow its map', async () => {
    const shelf = new Shelf(new Store());
    const first = await take({ 'a.tmx': NEEDY }, shelf);
    expect(problemsOf(first)).toEqual([expect.stringMatching(/Dunes\.tsx” is missing/)]);
    const second = await importMaps(shelf, given({ 'Dunes.tsx': terrain('sand') }), first.bundle);
    expect(second).toMatchObject({ added: { length: 1 }, faulty: [] });
  });

  test('of several maps the sound ones are kept, and a JSON tileset is not taken for one', async () => {
    const files = { 'a.json': tmj(), 'x/a.json': tmj(), 'b.tmj': '{', 'set.json': '{"tiles":[]}' };
    const shelf = new Shelf(new Store());
    expect(problemsOf(await take(files, shelf))).toEqual([
      expect.stringMatching(/^b\.tmj: .* cut off/),
    ]);
    expect(shelf.kept.value).toHaveLength(2);
  });

  test.each([
    [
      /a\.zip: The zip is cut off/,
      () => ({ 'a.zip': zipped({ 'a.tmx': tmx() }).subarray(0, 150) }),
    ],
    [/a\.zip: The zip is cut off/, () => ({ 'a.zip': 'not a zip' })],
    [
      /“a\.tmx” is larger than 8 MB/,
      () => ({ 'a.zip': zipped({ 'a.tmx': new Uint8Array(LIMITS.fileBytes + 1) }) }),
    ],
    [
      /limited to 500 files/,
      () => ({
        'a.zip': zipped(
          Object.fromEntries(Array.from({ length: 501 }, (_, n) => [`${n}.tx`, 'x'])),
        ),
      }),
    ],
    [
      /Several different files have this name/,
      () => ({ 'a.tmx': NEEDY, 'x/Dunes.tsx': terrain('sand'), 'y/Dunes.tsx': terrain('road') }),
    ],
  ])('%s', async (problem, files) => {
    expect(problemsOf(await take(files()))).toEqual([expect.stringMatching(problem)]);
  });

  test('a file past the limit is refused unread', async () => {
    const huge = { path: 'a.tmx', size: 1e10, bytes: () => expect.unreachable() };
    expect(problemsOf(await importMaps(new Shelf(new Store()), [huge]))).toEqual([
      expect.stringMatching(/larger than 8 MB/),
    ]);
  });
});

const withWood = (wood: number) => tmx({ head: properties({ wood }) });
const woodsOn = (shelf: Shelf) =>
  shelf.kept.value.map(({ mission }) => `${mission.name}: ${mission.stock.wood}`);
const drop = (desk: MapDesk, ...files: [string, string | Uint8Array][]) =>
  desk.take(files.map(([name, content]) => new File([bytesOf(content)], name)));

async function deskWith(wood: number) {
  const desk = new MapDesk(new Shelf(new Store()));
  await drop(desk, ['a.tmx', withWood(wood)]);
  return desk;
}

describe('maps of one name', () => {
  test('an edited map waits for an answer, and then takes its own place and address', async () => {
    const desk = await deskWith(1);
    const page = desk.page.value;
    await drop(desk, ['a.tmx', withWood(2)]);
    expect([woodsOn(desk.shelf), desk.edit?.incoming.mission.stock.wood]).toEqual([['a: 1'], 2]);
    desk.answerEdit('replace');
    expect([woodsOn(desk.shelf), desk.page.value, desk.edit]).toEqual([['a: 2'], page, undefined]);
  });

  test('both may be kept, and the next edit is offered in place of the one last imported', async () => {
    const desk = await deskWith(1);
    const edit = async (wood: number, answer: 'replace' | 'keepBoth') => {
      await drop(desk, ['a.tmx', withWood(wood)]);
      desk.answerEdit(answer);
      return woodsOn(desk.shelf);
    };
    expect(await edit(2, 'keepBoth')).toEqual(['a (2): 2', 'a: 1']);
    expect(await edit(3, 'replace')).toEqual(['a (2): 3', 'a: 1']);
    await drop(desk, ['a.tmx', withWood(1)]);
    expect(desk.news.value).toMatchObject({ unchanged: { length: 1 }, edits: [], added: [] });
    expect(await edit(4, 'replace')).toEqual(['a: 4', 'a (2): 3']);
  });

  test.each([
    ['two zips', ['one.zip', 'two.zip']],
    ['two zips of one name', ['map.zip', 'map.zip']],
  ])('%s each give their map, with its own tileset, and only once', async (_, [one, two]) => {
    const desk = new MapDesk(new Shelf(new Store()));
    const zip = (ground: string) => zipped({ 'map.tmx': NEEDY, 'Dunes.tsx': terrain(ground) });
    await drop(desk, [one, zip('sand')], [two, zip('road')]);
    await drop(desk, [two, zip('road')], [one, zip('sand')]);
    expect(desk.edit).toBeUndefined();
    expect(
      desk.shelf.all.map(({ mission }) => [mission.name, mission.board.cells[0].ground]),
    ).toEqual([
      ['map', 'sand'],
      ['map (2)', 'road'],
    ]);
  });

  test('two loose files of one name are both kept', async () => {
    const desk = new MapDesk(new Shelf(new Store()));
    await drop(desk, ['a.tmx', withWood(1)], ['a.tmx', withWood(2)]);
    expect(woodsOn(desk.shelf)).toEqual(['a (2): 2', 'a: 1']);
  });

  test('a save’s version is added beside the one here, once, and is not the next to be replaced', async () => {
    const { all: inSave } = (await deskWith(1)).shelf;
    const desk = await deskWith(2);
    const { ids, copies } = restoreMaps(desk.shelf, inSave);
    expect([copies, woodsOn(desk.shelf)]).toEqual([1, ['a: 2', 'a (2): 1']]);
    expect(desk.shelf.find(ids.get(inSave[0].id))?.mission.stock.wood).toBe(1);
    expect(restoreMaps(desk.shelf, inSave)).toEqual({ ids, copies: 0, unkept: 0 });
    expect(woodsOn(desk.shelf)).toEqual(['a: 2', 'a (2): 1']);
  });

  test('a save’s maps come to a new device as they were, or are counted if they do not fit', async () => {
    const desk = await deskWith(1);
    await drop(desk, ['b.tmx', withWood(2)]);
    const store = new Store();
    const shelf = new Shelf(store);
    restoreMaps(shelf, desk.shelf.all);
    expect(shelf.kept.value).toEqual(desk.shelf.all);
    const full = Object.assign(new Store(), { isFull: true });
    expect(restoreMaps(new Shelf(full), desk.shelf.all).unkept).toBe(2);
  });
});

describe('a dropped save', () => {
  const EXPORT = writeSaveFile({ save: createSave(), maps: [] });
  test.each([
    ['save.json', EXPORT, { maps: [] }],
    ['save.json.txt', EXPORT, { maps: [] }],
    ['stored', encodeSave(createSave()), { maps: [] }],
    ['cut.json', EXPORT.slice(0, 60), 'cutOff'],
  ])('%s is offered, with no page of maps', async (name, text, content) => {
    const desk = new MapDesk(new Shelf(new Store()));
    await drop(desk, [name, text]);
    expect([desk.saves.value, desk.page.value]).toMatchObject([[{ content }], undefined]);
  });

  test('a map in JSON that comes with it is still a map', async () => {
    const desk = new MapDesk(new Shelf(new Store()));
    await drop(desk, ['a.json', tmj()], ['save.json', EXPORT]);
    expect(desk.saves.value.map(({ file }) => file.name)).toEqual(['save.json']);
    expect(woodsOn(desk.shelf)).toEqual(['a: 30']);
  });
});

describe('the shelf', () => {
  test('a map past the twentieth pushes none out, and is kept once there is room', async () => {
    const store = new Store();
    const shelf = new Shelf(store);
    const many = await take(
      Object.fromEntries(Array.from({ length: MOST_MAPS + 2 }, (_, n) => [`${n}.tmx`, tmx()])),
      shelf,
    );
    const { added } = await take({ 'late.tmx': tmx() }, shelf);
    expect([many.skipped, shelf.trouble.value, shelf.find(added[0])?.mission.name]).toEqual([
      2,
      'full',
      'late',
    ]);
    expect(namesIn(store)).toHaveLength(MOST_MAPS);
    expect(namesIn(store)).not.toContain('late');
    shelf.remove(many.added[0]);
    expect([namesIn(store)[0], namesIn(store).at(-1), shelf.trouble.value]).toEqual([
      'late',
      '1',
      undefined,
    ]);
  });

  test('with storage full it says so, and pretends neither to keep nor to remove', async () => {
    const store = new Store();
    const shelf = new Shelf(store);
    const first = await take({ 'a.tmx': tmx() }, shelf);
    store.isFull = true;
    await take({ 'b.tmx': tmx() }, shelf);
    expect([shelf.trouble.value, shelf.unkept.value.length]).toEqual(['notStored', 1]);
    shelf.remove(first.added[0]);
    expect([shelf.trouble.value, shelf.kept.value.length, namesIn(store)]).toEqual([
      'notRemoved',
      1,
      ['a'],
    ]);
  });

  test('two tabs do not overwrite each other', async () => {
    const store = new Store();
    const [one, two] = [new Shelf(store), new Shelf(store)];
    await take({ 'a.tmx': tmx() }, one);
    await take({ 'b.tmx': tmx() }, two);
    await take({ 'c.tmx': tmx() }, one);
    expect(namesIn(store)).toEqual(['c', 'b', 'a']);
  });

  test('a newer version’s maps are left untouched', async () => {
    const store = new Store();
    store.write(SHELF_KEY, '{"version":2}');
    const shelf = new Shelf(store);
    await take({ 'a.tmx': tmx() }, shelf);
    expect([shelf.trouble.value, store.read(SHELF_KEY)]).toEqual(['newer', '{"version":2}']);
  });

  test('damage is reported, and set aside before it is written over', async () => {
    const store = new Store();
    store.write(SHELF_KEY, '{"vers');
    const shelf = new Shelf(store);
    shelf.catchUp();
    expect(shelf.trouble.value).toBe('damaged');
    await take({ 'a.tmx': tmx() }, shelf);
    expect([store.read(DAMAGED_SHELF_KEY), namesIn(store)]).toEqual(['{"vers', ['a']]);
  });
});

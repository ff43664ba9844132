import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { importMaps, type Import } from '../../src/app/ownMaps/importMaps';
import { MapImportFlow } from '../../src/app/ownMaps/MapImportFlow';
import {
  DAMAGED_LIBRARY_KEY,
  LIBRARY_KEY,
  MapLibrary,
  MOST_MAPS,
} from '../../src/app/ownMaps/MapLibrary';
import { restoreMaps } from '../../src/app/ownMaps/restoreMaps';
import { LIMITS } from '../../src/systems/maps/limits';
import type { GivenFile } from '../../src/systems/maps/own/Bundle';
import { createSave, encodeSave } from '../../src/systems/progress/save';
import { writeSaveFile } from '../../src/systems/progress/saveFile';
import { describeProblem } from '../../src/ui/wording/mapProblems';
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
const take = (files: Contents, library = new MapLibrary(new Store())) =>
  importMaps(library, given(files));

function namesIn(store: Store): string[] {
  const library = new MapLibrary(store);
  library.catchUp();
  return library.kept.value.map(({ mission }) => mission.name);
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
    const library = new MapLibrary(new Store());
    expect(problemsOf(await take(files, library))).toEqual([]);
    expect(library.kept.value.map(({ mission }) => mission.board.cells[0].ground)).toEqual([
      'sand',
    ]);
  });

  test('a missing tileset may follow its map', async () => {
    const library = new MapLibrary(new Store());
    const first = await take({ 'a.tmx': NEEDY }, library);
    expect(problemsOf(first)).toEqual([expect.stringMatching(/Dunes\.tsx” is missing/)]);
    const second = await importMaps(library, given({ 'Dunes.tsx': terrain('sand') }), first.bundle);
    expect(second).toMatchObject({ added: { length: 1 }, faulty: [] });
  });

  test('of several maps the sound ones are kept, and a JSON tileset is not taken for one', async () => {
    const files = { 'a.json': tmj(), 'x/a.json': tmj(), 'b.tmj': '{', 'set.json': '{"tiles":[]}' };
    const library = new MapLibrary(new Store());
    expect(problemsOf(await take(files, library))).toEqual([
      expect.stringMatching(/^b\.tmj: .* cut off/),
    ]);
    expect(library.kept.value).toHaveLength(2);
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
    expect(problemsOf(await importMaps(new MapLibrary(new Store()), [huge]))).toEqual([
      expect.stringMatching(/larger than 8 MB/),
    ]);
  });
});

const withWood = (wood: number) => tmx({ head: properties({ wood }) });
const woodsOn = (library: MapLibrary) =>
  library.kept.value.map(({ mission }) => `${mission.name}: ${mission.stock.wood}`);
const drop = (flow: MapImportFlow, ...files: [string, string | Uint8Array][]) =>
  flow.take(files.map(([name, content]) => new File([bytesOf(content)], name)));

async function flowWith(wood: number) {
  const flow = new MapImportFlow(new MapLibrary(new Store()));
  await drop(flow, ['a.tmx', withWood(wood)]);
  return flow;
}

describe('maps of one name', () => {
  test('an edited map waits for an answer, and then takes its own place and address', async () => {
    const flow = await flowWith(1);
    const page = flow.page.value;
    await drop(flow, ['a.tmx', withWood(2)]);
    expect([woodsOn(flow.library), flow.edit?.incoming.mission.stock.wood]).toEqual([['a: 1'], 2]);
    flow.answerEdit('replace');
    expect([woodsOn(flow.library), flow.page.value, flow.edit]).toEqual([
      ['a: 2'],
      page,
      undefined,
    ]);
  });

  test('both may be kept, and the next edit is offered in place of the one last imported', async () => {
    const flow = await flowWith(1);
    const edit = async (wood: number, answer: 'replace' | 'keepBoth') => {
      await drop(flow, ['a.tmx', withWood(wood)]);
      flow.answerEdit(answer);
      return woodsOn(flow.library);
    };
    expect(await edit(2, 'keepBoth')).toEqual(['a (2): 2', 'a: 1']);
    expect(await edit(3, 'replace')).toEqual(['a (2): 3', 'a: 1']);
    await drop(flow, ['a.tmx', withWood(1)]);
    expect(flow.news.value).toMatchObject({ unchanged: { length: 1 }, edits: [], added: [] });
    expect(await edit(4, 'replace')).toEqual(['a: 4', 'a (2): 3']);
  });

  test.each([
    ['two zips', ['one.zip', 'two.zip']],
    ['two zips of one name', ['map.zip', 'map.zip']],
  ])('%s each give their map, with its own tileset, and only once', async (_, [one, two]) => {
    const flow = new MapImportFlow(new MapLibrary(new Store()));
    const zip = (ground: string) => zipped({ 'map.tmx': NEEDY, 'Dunes.tsx': terrain(ground) });
    await drop(flow, [one, zip('sand')], [two, zip('road')]);
    await drop(flow, [two, zip('road')], [one, zip('sand')]);
    expect(flow.edit).toBeUndefined();
    expect(
      flow.library.all.map(({ mission }) => [mission.name, mission.board.cells[0].ground]),
    ).toEqual([
      ['map', 'sand'],
      ['map (2)', 'road'],
    ]);
  });

  test('two loose files of one name are both kept', async () => {
    const flow = new MapImportFlow(new MapLibrary(new Store()));
    await drop(flow, ['a.tmx', withWood(1)], ['a.tmx', withWood(2)]);
    expect(woodsOn(flow.library)).toEqual(['a (2): 2', 'a: 1']);
  });

  test('a save’s version is added beside the one here, once, and is not the next to be replaced', async () => {
    const { all: inSave } = (await flowWith(1)).library;
    const flow = await flowWith(2);
    const { ids, copies } = restoreMaps(flow.library, inSave);
    expect([copies, woodsOn(flow.library)]).toEqual([1, ['a: 2', 'a (2): 1']]);
    expect(flow.library.find(ids.get(inSave[0].id))?.mission.stock.wood).toBe(1);
    expect(restoreMaps(flow.library, inSave)).toEqual({ ids, copies: 0, unkept: 0 });
    expect(woodsOn(flow.library)).toEqual(['a: 2', 'a (2): 1']);
  });

  test('a save’s maps come to a new device as they were, or are counted if they do not fit', async () => {
    const flow = await flowWith(1);
    await drop(flow, ['b.tmx', withWood(2)]);
    const store = new Store();
    const library = new MapLibrary(store);
    restoreMaps(library, flow.library.all);
    expect(library.kept.value).toEqual(flow.library.all);
    const full = Object.assign(new Store(), { isFull: true });
    expect(restoreMaps(new MapLibrary(full), flow.library.all).unkept).toBe(2);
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
    const flow = new MapImportFlow(new MapLibrary(new Store()));
    await drop(flow, [name, text]);
    expect([flow.saves.value, flow.page.value]).toMatchObject([[{ content }], undefined]);
  });

  test('a map in JSON that comes with it is still a map', async () => {
    const flow = new MapImportFlow(new MapLibrary(new Store()));
    await drop(flow, ['a.json', tmj()], ['save.json', EXPORT]);
    expect(flow.saves.value.map(({ file }) => file.name)).toEqual(['save.json']);
    expect(woodsOn(flow.library)).toEqual(['a: 30']);
  });
});

describe('the shelf', () => {
  test('a map past the twentieth pushes none out, and is kept once there is room', async () => {
    const store = new Store();
    const library = new MapLibrary(store);
    const many = await take(
      Object.fromEntries(Array.from({ length: MOST_MAPS + 2 }, (_, n) => [`${n}.tmx`, tmx()])),
      library,
    );
    const { added } = await take({ 'late.tmx': tmx() }, library);
    expect([many.skipped, library.trouble.value, library.find(added[0])?.mission.name]).toEqual([
      2,
      'full',
      'late',
    ]);
    expect(namesIn(store)).toHaveLength(MOST_MAPS);
    expect(namesIn(store)).not.toContain('late');
    library.remove(many.added[0]);
    expect([namesIn(store)[0], namesIn(store).at(-1), library.trouble.value]).toEqual([
      'late',
      '1',
      undefined,
    ]);
  });

  test('with storage full it says so, and pretends neither to keep nor to remove', async () => {
    const store = new Store();
    const library = new MapLibrary(store);
    const first = await take({ 'a.tmx': tmx() }, library);
    store.isFull = true;
    await take({ 'b.tmx': tmx() }, library);
    expect([library.trouble.value, library.unkept.value.length]).toEqual(['notStored', 1]);
    library.remove(first.added[0]);
    expect([library.trouble.value, library.kept.value.length, namesIn(store)]).toEqual([
      'notRemoved',
      1,
      ['a'],
    ]);
  });

  test('two tabs do not overwrite each other', async () => {
    const store = new Store();
    const [one, two] = [new MapLibrary(store), new MapLibrary(store)];
    await take({ 'a.tmx': tmx() }, one);
    await take({ 'b.tmx': tmx() }, two);
    await take({ 'c.tmx': tmx() }, one);
    expect(namesIn(store)).toEqual(['c', 'b', 'a']);
  });

  test('a newer version’s maps are left untouched', async () => {
    const store = new Store();
    store.write(LIBRARY_KEY, '{"version":2}');
    const library = new MapLibrary(store);
    await take({ 'a.tmx': tmx() }, library);
    expect([library.trouble.value, store.read(LIBRARY_KEY)]).toEqual(['newer', '{"version":2}']);
  });

  test('damage is reported, and set aside before it is written over', async () => {
    const store = new Store();
    store.write(LIBRARY_KEY, '{"vers');
    const library = new MapLibrary(store);
    library.catchUp();
    expect(library.trouble.value).toBe('damaged');
    await take({ 'a.tmx': tmx() }, library);
    expect([store.read(DAMAGED_LIBRARY_KEY), namesIn(store)]).toEqual(['{"vers', ['a']]);
  });
});

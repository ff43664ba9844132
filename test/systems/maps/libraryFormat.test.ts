import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SIDES } from '../../../src/systems/core/compass';
import { mapFileOf, MISSION_IDS } from '../../../src/systems/maps/missions';
import { decodeLibrary, encodeLibrary } from '../../../src/systems/maps/own/libraryFormat';
import { readMission } from '../../../src/systems/maps/readMission';
import { createCell, GROUNDS } from '../../../src/systems/tactics/terrain/board';
import { builtIn, drawn, ISLE } from './tiledFiles';

const FROZEN = readFileSync('test/fixtures/maps-v1.json', 'utf8');

test('maps stored by version 1 are read as they were', () => {
  const { state, maps } = decodeLibrary(FROZEN);
  const [{ id, mission }] = maps;
  expect([state, id, drawn({ mission, problems: [] })]).toEqual(['sound', 'own-frozen', ISLE]);
  expect(mission.board.cells.slice(3, 7)).toEqual([
    createCell('grass', 1),
    createCell('sand', 1),
    createCell('road', 0, 2),
    createCell('rough', 0),
  ]);
  const brute = { kind: 'brute', landing: 0, round: 1 };
  expect({ ...mission, board: undefined }).toEqual({
    name: 'Frozen',
    region: 'canyon',
    aim: 'hold',
    buildings: [
      { kind: 'keep', x: 1, y: 1, facing: 0 },
      { kind: 'gate', x: 1, y: 3, facing: 1 },
    ],
    heroes: [{ kind: 'knight', x: 3, y: 1 }],
    workers: [{ x: 3, y: 2 }],
    deposits: [{ kind: 'tree', x: 0, y: 3 }],
    salvage: [{ kind: 'chest', x: 4, y: 3 }],
    landings: [{ name: 'cove', x: 6, y: 0 }],
    waves: [[brute, brute], [{ kind: 'climber', landing: 0, round: 3 }]],
    stock: { wood: 12, stone: 10 },
    buildable: ['wall'],
  });
});

test.each([...MISSION_IDS.map(mapFileOf), 'starter.tmx'])(
  '%s is stored whole in under 3 kB',
  async (file) => {
    const maps = [{ id: 'a', mission: await readMission(file, async (name) => builtIn(name)) }];
    expect(decodeLibrary(encodeLibrary(maps))).toEqual({ state: 'sound', maps });
    expect(encodeLibrary(maps).length).toBeLessThan(3000);
  },
);

test('every cell survives storage, in runs of any length', () => {
  const [{ mission }] = decodeLibrary(FROZEN).maps;
  const run = fc.tuple(
    fc.constantFrom(...GROUNDS),
    fc.nat(15),
    fc.constantFrom(null, ...SIDES),
    fc.integer({ min: 1, max: 9 }),
  );
  fc.assert(
    fc.property(fc.array(run), (runs) => {
      const rows = runs.flatMap(([ground, level, ramp, count]) =>
        Array(count * 7).fill(createCell(ground, level, ramp)),
      );
      const cells = [...mission.board.cells, ...rows];
      const maps = [
        { id: 'a', mission: { ...mission, board: { width: 7, height: cells.length / 7, cells } } },
      ];
      expect(decodeLibrary(encodeLibrary(maps)).maps).toEqual(maps);
    }),
    { numRuns: 40 },
  );
});

test.each([
  ['too few cells', { cells: 'aA27' }],
  ['a keep in the sea', { cells: 'uA28' }],
  ['no keep', { buildings: [] }],
  ['no hero', { heroes: [] }],
  ['a worker off the board', { workers: [[90, 0]] }],
  ['an unknown kind', { deposits: [['gold', 0, 3]] }],
  ['a wave with no landing', { landings: [] }],
])('a stored map with %s is left out, and the others are kept', (_, change) => {
  const library = JSON.parse(FROZEN);
  library.maps.unshift({ id: 'bad', mission: { ...library.maps[0].mission, ...change } });
  expect(decodeLibrary(JSON.stringify(library))).toMatchObject({
    state: 'damaged',
    maps: [{ id: 'own-frozen' }],
  });
});

import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../../src/systems/maps/limits';
import { readMission } from '../../../src/systems/maps/readMission';
import {
  CAST,
  check,
  checkCodes,
  csv,
  GRASS,
  heightsOf,
  ISLE,
  point,
  properties,
  tmj,
  tmx,
} from './tiledFiles';

const packed = (bytes: Buffer, compression: string) =>
  tmx({
    height: `<data encoding="base64" compression="${compression}">${bytes.toString('base64')}</data>`,
  });
const withProperty = (name: string, value: string) => tmx({ head: properties({ [name]: value }) });
const withTile = (layer: 'ground' | 'height', values: Record<string, string | number>) =>
  tmx({
    head: `<tileset firstgid="500"><tile id="0">${properties(values)}</tile></tileset>`,
    [layer]: csv(
      (layer === 'ground' ? Array(28).fill(GRASS) : heightsOf(ISLE)).with(26, 500).with(27, 500),
    ),
  });
const nested = (depth: number) =>
  tmx({ wrap: (all) => '<group>'.repeat(depth) + all + '</group>'.repeat(depth) });
const infinite = (chunks: string) =>
  tmx({ attributes: { infinite: 1 }, ground: `<data encoding="csv">${chunks}</data>` });

describe('a map that is read, but cannot be played', () => {
  test.each([
    [/no keep\. Add an object/, tmx({ objects: CAST.replace('keep', '') })],
    [/no hero\. .* knight, ranger, .* or mason/, tmx({ objects: CAST.replace('knight', '') })],
    [/no landing place/, tmx({ objects: CAST.replace('landing', '') })],
    [
      /keep at cell 1, 1 \(in the layer “things”\) is on uneven ground/,
      tmx({ rows: ISLE.with(0, '1221100') }),
    ],
    [/keep at cell 1, 1 .* partly in the water/, tmx({ rows: ISLE.with(0, '~221100') })],
    [/worker at cell 9, 0 .* off the map/, tmx({ objects: CAST + point('worker', 9, 0) })],
    [
      /tree at cell 2, 2 .* overlaps the keep at cell 1, 1/,
      tmx({ objects: CAST + point('tree', 2, 2) }),
    ],
    [
      /object “Bob” at cell 4, 1 \(object 7 in .* unknown class “dragon”/,
      tmx({ objects: CAST + point('Dragon', 4, 1, 'id="7" name="Bob"') }),
    ],
    [
      /wall at cell 0, 3 .* facing “up”/,
      tmx({
        objects: `${CAST}<object type="wall" x="1" y="99">${properties({ facing: 'up' })}</object>`,
      }),
    ],
    [/landing at cell 6, 0 .* no way in .* cliff/, tmx({ rows: Array(4).fill('2222000') })],
    [/landing at cell 6, 0 .* no way in .* water/, tmx({ rows: Array(4).fill('2222~00') })],
    [
      /landing at cell 6, 0 .* no way in .* trees/,
      tmx({ objects: CAST + point('tree', 5, 0) + point('rock', 6, 1) }),
    ],
    [
      /layer “ground”, the tile at cell 5, 3 \(and 1 more\) has the terrain “lava”/,
      withTile('ground', { terrain: 'lava' }),
    ],
    [/layer “height”, the tile at cell 5, 3 .* ramp “up”/, withTile('height', { ramp: 'up' })],
    [/“region” says “moon”\. Use meadow, canyon or frost/, withProperty('region', 'moon')],
    [/“aim” says “win”\. Use hold/, withProperty('aim', 'win')],
    [/“wood” says “-3”/, withProperty('wood', '-3')],
    [/“buildings” says “moat”/, withProperty('buildings', 'wall, moat')],
    [/night 2 .* no enemy called “dragon”/, withProperty('waves', '1 brute\n2 dragons')],
    [/night 1 .* no landing is named “west”/, withProperty('waves', '1 brute from west')],
    [/night 1 .* “lots” should read like/, withProperty('waves', 'lots')],
    [/night 1 .* nobody comes/, withProperty('waves', '0 brutes')],
    [/more than 999 enemies/, withProperty('waves', '99999999999 brutes')],
    [/more than 100 nights/, withProperty('waves', '1 brute\n'.repeat(101))],
  ])('%s', async (problem, text) => {
    const { mission, problems } = await check({ 'a.tmx': text });
    expect(problems).toEqual([expect.stringMatching(problem)]);
    expect(problems[0]).toMatch(/^a\.tmx: /);
    expect(mission).toBeDefined();
    const [{ cell }] = (await checkCodes({ 'a.tmx': text })).problems;
    expect(cell && `${cell.x}, ${cell.y}`).toBe(/at cell (\d+, \d+)/.exec(problems[0])?.[1]);
  });

  test('a cliff is a way in for a landing that only climbers use', async () => {
    const text = tmx({ rows: Array(4).fill('2222000'), head: properties({ waves: '2 climbers' }) });
    expect((await check({ 'a.tmx': text })).problems).toEqual([]);
  });

  test('a second keep is named, and a flood of problems is cut short', async () => {
    const objects = Array.from({ length: 150 }, (_, x) => point('keep', x * 3 + 20, 0)).join('');
    const { problems } = await check({ 'a.tmx': tmx({ objects: CAST + objects }) });
    expect(problems[0]).toMatch(/keep at cell 20, 0 .* second keep/);
    expect(problems.slice(100)).toEqual(['a.tmx: And 200 more problems.']);
  });
});

describe('a file that is refused', () => {
  const bomb = Buffer.alloc(500_000);
  /** A zstd frame that claims nearly 2 GB. */
  const greedy = Buffer.from('28b52ffda000000070030010' + '00', 'hex');
  test.each([
    [/is empty/, ' \n'],
    [/not a Tiled map/, 'Dear diary'],
    [/not a Tiled map/, '<html/>'],
    [/a tileset, not a map/, '<tileset/>'],
    [/XML is cut off or damaged at line 4/, tmx().slice(0, 290)],
    [/JSON is cut off/, tmj().slice(0, 290)],
    [/XML is cut off or damaged/, '<!DOCTYPE map [<!ENTITY a "aaaa">]><map width="&a;"/>'],
    ...['hexagonal', 'staggered', 'oblique'].map((orientation): [RegExp, string] => [
      new RegExp(`orientation is “${orientation}”`),
      tmx({ attributes: { orientation } }),
    ]),
    [/“width” should be a whole number, not "wide"/, tmx({ attributes: { width: 'wide' } })],
    [/“tilewidth” is missing/, tmj(undefined, { tilewidth: undefined })],
    [/layer “height” .* exactly 7×4 cells/, tmx({ height: csv([1, 2, 3]) })],
    [
      /layer “height” has “x” at cell 1, 0/,
      tmx({ height: csv(heightsOf(ISLE)).replace(',16,', ',x,') }),
    ],
    [/compressed with “lzma”/, packed(Buffer.alloc(9), 'lzma')],
    [/layer “height” is damaged/, packed(deflateSync(Buffer.alloc(112)).subarray(0, 7), 'zlib')],
    [/layer “height” is damaged/, packed(deflateSync(bomb), 'zlib')],
    [/layer “height” is damaged/, packed(gzipSync(bomb), 'gzip')],
    [/layer “height” is damaged/, packed(greedy, 'zstd')],
    [/cell 5, 3 .* the height “16”.* from 0 to 15/, withTile('height', { height: 16 })],
    [/129×4 cells, and the limit is 128×128/, tmx({ attributes: { width: 129 } })],
    [/limit is 128×128/, tmj(undefined, { width: 2e9, height: 2e9 })],
    [
      /painted part .* 1000000001×1 cells/,
      infinite(
        '<chunk x="0" y="0" width="1" height="1">1</chunk><chunk x="1000000000" y="0" width="1" height="1">1</chunk>',
      ),
    ],
    [/far past the limit/, infinite('<chunk x="0" y="0" width="99999" height="99999">1</chunk>')],
    [/is empty\. Paint/, infinite('')],
    [/more than 32 deep/, nested(33)],
    [/more than 32 deep/, nested(50_000)],
    [/larger than 8 MB/, tmx() + ' '.repeat(LIMITS.fileBytes)],
    [/more than 200000 parts/, tmx({ head: '<a/>'.repeat(LIMITS.parts) })],
    [/more than 1000 layers/, tmx({ head: '<group/>'.repeat(LIMITS.layers) })],
    [/more than 5000 objects/, tmx({ objects: '<object/>'.repeat(LIMITS.objects + 1) })],
    [/more than 200 tilesets/, tmx({ head: '<tileset firstgid="900"/>'.repeat(200) })],
  ])('%s', async (problem, text) => {
    expect(await check({ 'a.tmx': text })).toEqual({ problems: [expect.stringMatching(problem)] });
  });
});

test('all problems come at once, each under the name of its own file', async () => {
  const files: Record<string, string> = {
    'a.tmx': tmx({
      head: `<tileset firstgid="200" source="sets/gone.tsx"/><tileset firstgid="300" source="cut.tsj"/>${properties({ stone: 'lots' })}`,
      objects: CAST.replace('keep', 'kepe'),
    }),
    'cut.tsj': '{"tiles": [',
  };
  await expect(readMission('a.tmx', async (file) => files[file])).rejects.toMatchObject({
    problems: [
      { file: 'a.tmx', code: 'missingTileset', path: 'sets/gone.tsx' },
      { file: 'cut.tsj', code: 'badJson' },
      { file: 'a.tmx', code: 'unknownClass', value: 'kepe', cell: { x: 1, y: 1 } },
      { file: 'a.tmx', code: 'noKeep' },
      { file: 'a.tmx', code: 'badAmount', property: 'stone', value: 'lots' },
    ],
  });
  expect((await check(files)).problems).toEqual([
    expect.stringMatching(/^a\.tmx: The tileset “sets\/gone\.tsx” is missing/),
    expect.stringMatching(/^cut\.tsj: The JSON is cut off/),
    expect.stringMatching(/unknown class “kepe”/),
    expect.stringMatching(/no keep/),
    expect.stringMatching(/“stone” says “lots”/),
  ]);
});

test('a keep that may be in a missing template is not reported as absent', async () => {
  const text = tmx({ objects: CAST.replace('type="keep"', 'template="keep.tx"') });
  expect((await check({ 'a.tmx': text })).problems).toEqual([
    expect.stringMatching(/template “keep\.tx” is missing/),
  ]);
});

test('a failure to fetch a file is not passed off as the map’s fault', async () => {
  const offline = new Error('offline');
  const read = (file: string) =>
    file === 'a.tmx' ? Promise.resolve(tmx()) : Promise.reject(offline);
  await expect(readMission('a.tmx', read)).rejects.toBe(offline);
});

test('a map with no tile layer is open sea, and is told to add its ground', async () => {
  const { mission, problems } = await check({ 'a.tmx': tmx({ wrap: () => '' }) });
  expect(mission?.board.cells.map(({ ground }) => ground)).toEqual(Array(28).fill('water'));
  expect(problems[0]).toMatch(/no ground\. Add a tile layer/);
});

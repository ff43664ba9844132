import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { GAME_TILESETS } from '../../../src/systems/maps/gameTilesets';
import { mapFileOf, MISSION_IDS } from '../../../src/systems/maps/missions';
import { readMission } from '../../../src/systems/maps/readMission';
import { decodeText } from '../../../src/systems/maps/tiled/decodeText';
import {
  builtIn,
  bytesOf,
  CAST,
  check,
  csv,
  drawn,
  GRASS,
  groundOf,
  heightsOf,
  ISLE,
  level,
  point,
  properties,
  tmj,
  tmx,
  type Files,
} from './tiledFiles';

/** The isle's heights from the `zstd` program: with their size stated, and as a stream. */
const ZSTD = [
  'KLUv/SBwZQEAeBAAAAALBhALBhALAAAAAA0AOwmsEJhJgAv4GQDkA4aBLCAfMAxkAflOOCI=',
  'KLUv/QRYZQEAiBAAAAALBhALBhALBgAAAAAADAA7CawQmEkAbiDIDBgB+UBmwAjIBzKbcFlxGz34',
];

const PACKERS = { '': (bytes: Buffer) => bytes, zlib: deflateSync, gzip: gzipSync };
const heights = heightsOf(ISLE);
const base64 = (text: string, compression: string) =>
  `<data encoding="base64" compression="${compression}">\n   ${text}\n  </data>`;

async function play(files: Files) {
  return readMission(Object.keys(files)[0], async (file) => files[file]);
}

describe('every way of saving a map gives the same mission', () => {
  const forms: [string, string][] = [
    ['a JSON array', tmj()],
    ['JSON with empty compression', tmj((data) => ({ data, encoding: 'csv', compression: '' }))],
    ['a byte-order mark and CRLF', `\uFEFF${tmx().replaceAll('\n', '\r\n')}`],
    ['a byte-order mark on JSON', `\uFEFF${tmj()}`],
    ['Tiled 1.9’s classes', tmx().replaceAll('type=', 'class=')],
    ['Tiled 1.9’s classes in JSON', tmj().replace(/"type":("k|"l)/g, '"class":$1')],
    [
      'names in any case',
      tmx().replace(/"(ground|height|keep)"/g, (_, name) => `" ${name.toUpperCase()} "`),
    ],
    ['full-width letters', tmx().replace('keep', 'ｋｅｅｐ')],
    ['a ground layer of another name', tmx().replace('"ground"', '"地面"')],
    ['hidden groups', tmx({ wrap: (all) => `<group visible="0"><group>${all}</group></group>` })],
    ['groups 32 deep', tmx({ wrap: (all) => '<group>'.repeat(32) + all + '</group>'.repeat(32) })],
    ['unknown elements', tmx({ head: '<novel a="1"/><imagelayer name="ground"/>' })],
    [
      '<tile> elements',
      tmx({
        height: `<data>${heights.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')}</data>`,
      }),
    ],
    ['flipped tiles', tmx({ height: csv(heights.map((gid) => gid + 0xf000_0000)) })],
    ...ZSTD.map((text, index): [string, string] => [
      `zstd ${index}`,
      tmx({ height: base64(text, 'zstd') }),
    ]),
    ...Object.entries(PACKERS).flatMap(([compression, pack]): [string, string][] => {
      const encode = (gids: number[]) => pack(bytesOf(gids)).toString('base64');
      return [
        [`TMX base64 ${compression}`, tmx({ height: base64(encode(heights), compression) })],
        [
          `JSON base64 ${compression}`,
          tmj((gids) => ({ data: encode(gids), encoding: 'base64', compression })),
        ],
      ];
    }),
  ];

  test('TMX with CSV is read as it was drawn', async () => {
    const report = await check({ 'isle.tmx': tmx() });
    expect(drawn(report)).toEqual(ISLE);
    expect(report).toMatchObject({
      problems: [],
      mission: {
        region: 'meadow',
        name: 'isle',
        buildings: [{ kind: 'keep', x: 1, y: 1 }],
        heroes: [{ kind: 'knight', x: 3, y: 1 }],
        landings: [{ x: 6, y: 0 }],
        stock: { wood: 30, stone: 10 },
      },
    });
  });

  test.each(forms)('%s', async (_, text) => {
    expect(await play({ 'isle.map': text })).toEqual(await play({ 'isle.tmx': tmx() }));
  });

  test('text is decoded from UTF-8, UTF-16 and Windows’ own', () => {
    const wide = Buffer.from('\uFEFF<Île/>', 'utf16le');
    const forms = [
      Buffer.from('<Île/>'),
      wide,
      Buffer.from(wide).swap16(),
      Buffer.from('<Île/>', 'latin1'),
    ];
    expect(forms.map(decodeText)).toEqual(forms.map(() => '<Île/>'));
  });
});

describe('tilesets', () => {
  const painted = (gid: number) => csv(heights.with(4, gid));
  const cellFour = async (files: Files) => (await check(files)).mission?.board.cells[4];

  test('the game’s own, as shipped, are the ones known without being supplied', async () => {
    for (const [file, tiles] of GAME_TILESETS) {
      const shipped: { properties: { name: string; value: unknown }[] }[] = JSON.parse(
        builtIn(file),
      ).tiles;
      expect(
        shipped.map((tile) => Object.fromEntries(tile.properties.map((p) => [p.name, p.value]))),
      ).toEqual(tiles);
    }
    for (const file of MISSION_IDS.map(mapFileOf)) {
      expect(await play({ [file]: builtIn(file) })).toEqual(
        await readMission(file, async (name) => builtIn(name)),
      );
    }
  });

  test('a supplied file wins over the game’s own of that name', async () => {
    const sand = `<tileset><tile id="0">${properties({ terrain: ' Sand' })}</tile></tileset>`;
    expect(await cellFour({ 'a.tmx': tmx(), 'ground.tsj': sand })).toMatchObject({
      ground: 'sand',
    });
  });

  test('a level is the tile’s property, else its id in its own tileset, gaps and all', async () => {
    const head = `<tileset firstgid="500"><tile id="40">${properties({ Height: 7 })}</tile></tileset>`;
    expect(await cellFour({ 'a.tmx': tmx({ head, height: painted(540) }) })).toMatchObject({
      level: 7,
    });
    expect(await cellFour({ 'a.tmx': tmx({ head, height: painted(503) }) })).toMatchObject({
      level: 3,
    });
  });

  test('level 15, the highest, is read', async () => {
    const head = `<tileset firstgid="500"><tile id="0">${properties({ height: 15 })}</tile></tileset>`;
    expect(await cellFour({ 'a.tmx': tmx({ head, height: painted(500) }) })).toMatchObject({
      level: 15,
    });
  });

  test('old JSON keeps its properties in tables', async () => {
    const tilesets = [
      { firstgid: 1, tiles: { 0: { type: 'x' } }, tileproperties: { 0: { terrain: 'road' } } },
      { firstgid: 6, source: 'height.tsj' },
    ];
    const old = tmj(undefined, { version: 1, tilesets, properties: { name: 'Old', wood: 5 } });
    const { name, stock, board } = await play({ 'a.json': old });
    expect([name, stock.wood, board.cells[0].ground]).toEqual(['Old', 5, 'road']);
  });

  test.each([
    ['as drawn', 0, 0],
    ['flipped across', 0x8000_0000, 2],
    ['flipped down', 0x4000_0000, 0],
    ['turned clockwise', 0xa000_0000, 1],
    ['turned back', 0x6000_0000, 3],
  ])('an east ramp %s', async (_, flags, ramp) => {
    expect(
      await cellFour({ 'a.tmx': tmx({ height: painted(level(1) + 1 + flags) }) }),
    ).toMatchObject({ level: 1, ramp });
  });
});

test('an infinite map is cropped to its ground, and is told of in Tiled’s coordinates', async () => {
  const chunks = (gids: number[]) =>
    `<data encoding="csv"><chunk x="-3" y="-9" width="7" height="3">${[...Array(7).fill(0), ...gids.slice(0, 14)]}</chunk>` +
    `<chunk x="-3" y="-6" width="7" height="2">${gids.slice(14)}</chunk></data>`;
  const report = await check({
    'a.tmx': tmx({
      attributes: { infinite: 1, width: 900 },
      ground: chunks(groundOf(ISLE)),
      height: chunks(heights),
      objects:
        point('keep', -2, -7) +
        point('knight', 0, -7) +
        point('landing', 3, -8) +
        point('tree', 3, -5),
    }),
  });
  expect(drawn(report)).toEqual(ISLE);
  expect(report.mission?.buildings).toMatchObject([{ x: 1, y: 1 }]);
  expect(report.problems).toEqual([expect.stringMatching(/tree at cell 3, -5 .* in the water/)]);
});

test('with no height layer the map is flat', async () => {
  const flat = tmx({ ground: csv(Array(28).fill(GRASS)) }).replace('"height"', '"decor"');
  expect(drawn(await check({ 'a.tmx': flat }))).toEqual(Array(4).fill('0000000'));
});

describe('objects', () => {
  const ISOMETRIC = { orientation: 'isometric', tilewidth: 64 };
  const trees = (alignment = '') =>
    `<tileset firstgid="100" objectalignment="${alignment}"><tile id="2" type="tree"/></tileset>`;
  const tile = (more: string) => `<object gid="102" ${more}/>`;

  test.each([
    [
      'a rectangle, by its middle',
      {},
      '',
      '<object type="tree" x="120" y="60" width="40" height="40"/>',
    ],
    [
      'a turned rectangle',
      {},
      '',
      '<object type="tree" x="160" y="96" width="32" height="32" rotation="180"/>',
    ],
    ['a point on a grid line', {}, '', '<object type="tree" x="128" y="64"/>'],
    ['a tile, from its bottom left', {}, '', tile('x="128" y="96" width="32" height="32"')],
    ['a tall tile, by its foot', {}, '', tile('x="128" y="96" width="32" height="96"')],
    ['an aligned tile', {}, 'topright', tile('x="160" y="64" width="32" height="32"')],
    ['an isometric point', ISOMETRIC, '', point('tree', 4, 2)],
    [
      'an isometric rectangle',
      ISOMETRIC,
      '',
      '<object type="tree" x="96" y="64" width="96" height="32"/>',
    ],
    [
      'an isometric tile, from its bottom',
      ISOMETRIC,
      '',
      tile('x="160" y="96" width="64" height="80"'),
    ],
  ])('%s', async (_, attributes, alignment, object) => {
    const { deposits } = await play({
      'a.tmx': tmx({ attributes, head: trees(alignment), objects: CAST + object }),
    });
    expect(deposits).toEqual([{ kind: 'tree', x: 4, y: 2 }]);
  });

  const offsetTrees = (offset: string, picture = '') =>
    `<tileset firstgid="100" tilewidth="32" tileheight="32"><tileoffset ${offset}/><tile id="2" type="tree">${picture}</tile></tileset>`;
  test.each([
    ['as it is', {}, offsetTrees('x="32" y="-32"'), 'x="96" y="128" width="32" height="32"'],
    ['with no size of its own', {}, offsetTrees('x="32"'), 'x="96" y="96"'],
    ['stretched with it', {}, offsetTrees('y="32"'), 'x="128" y="0" width="32" height="96"'],
    [
      'stretched with a picture of its own',
      {},
      offsetTrees('y="32"', '<image width="32" height="96"/>'),
      'x="128" y="64" width="32" height="96"',
    ],
    [
      'turned with it',
      {},
      offsetTrees('x="32"'),
      'x="128" y="32" width="32" height="32" rotation="90"',
    ],
    [
      'across an isometric screen',
      ISOMETRIC,
      offsetTrees('x="32"'),
      'x="128" y="128" width="64" height="32"',
    ],
  ])('a tile is moved by its tileset’s offset, %s', async (_, attributes, head, place) => {
    const { deposits } = await play({
      'a.tmx': tmx({ attributes, head, objects: CAST + tile(place) }),
    });
    expect(deposits).toEqual([{ kind: 'tree', x: 4, y: 2 }]);
  });

  test('a template’s tile is moved by the offset of a tileset in JSON', async () => {
    const { deposits } = await play({
      'a.tmx': tmx({ objects: `${CAST}<object template="tree.tx" x="96" y="64"/>` }),
      'tree.tx':
        '<template><tileset firstgid="1" source="set.tsj"/><object gid="1" type="tree"/></template>',
      'set.tsj': JSON.stringify({ tiles: [], tileoffset: { x: 32, y: 32 } }),
    });
    expect(deposits).toEqual([{ kind: 'tree', x: 4, y: 2 }]);
  });

  test('the offsets of a layer and its group move what is in them', async () => {
    const head = `<group offsetx="64"><objectgroup offsety="32">${point('rock', 2, 1)}</objectgroup></group>`;
    expect((await play({ 'a.tmx': tmx({ head }) })).deposits).toEqual([
      { kind: 'rock', x: 4, y: 2 },
    ]);
  });

  test('a rectangle over a 2×2 building is that building’s footprint', async () => {
    const objects = `${CAST}<object type="house" x="160" y="0" width="64" height="64"/>`.replace(
      'x="208" y="16"',
      'x="144" y="112"',
    );
    expect((await play({ 'a.tmx': tmx({ objects }) })).buildings[1]).toMatchObject({ x: 5, y: 0 });
  });

  test('templates and tilesets mix formats, by paths from their holders, under the instance', async () => {
    const instance = (x: number, more = '') =>
      `<object template="..\\parts\\gate.tj" x="${x * 32}" y="128" ${more}`;
    const { buildings, deposits } = await play({
      'maps/a.tmx': tmx({
        objects: `${CAST}${instance(0)}/>${instance(1)}>${properties({ facing: 'west' })}</object>${instance(2, 'type="rock"')}/>`,
      }),
      'parts/gate.tj': JSON.stringify({
        type: 'template',
        tileset: { firstgid: 1, source: './sets/ворота.tsx' },
        object: { gid: 3, width: 32, height: 32, properties: [{ name: 'facing', value: 'south' }] },
      }),
      'parts/sets/ворота.tsx': '<tileset><tile id="2" class="Gate"/></tileset>',
    });
    expect(buildings.slice(1)).toEqual([
      { kind: 'gate', x: 0, y: 3, facing: 1 },
      { kind: 'gate', x: 1, y: 3, facing: 2 },
    ]);
    expect(deposits).toEqual([{ kind: 'rock', x: 2, y: 3 }]);
  });
});

test('map properties set the name, region, stock, buildings and waves', async () => {
  const head = properties({
    Name: ' 島 &amp; &lt;b&gt;\u009b\n2',
    region: 'Frost',
    wood: 0,
    buildings: 'Wall, tower',
    waves: '2 shamblers\r\n\r\n1  Shield-bearer from The Cove in round 3,',
  });
  const objects = CAST + point('landing', 4, 3, 'name="the cove"');
  expect(await check({ 'a.tmx': tmx({ head, objects }) })).toMatchObject({
    problems: [],
    mission: {
      region: 'frost',
      name: '島 & <b> 2',
      stock: { wood: 0, stone: 10 },
      buildable: ['wall', 'tower'],
      waves: [
        [{ kind: 'shambler', landing: 0, round: 1 }, { landing: 1 }],
        [{ kind: 'shieldbearer', landing: 1, round: 3 }],
      ],
    },
  });
});

test('with no waves the island is at peace, and with none named it has two nights', async () => {
  const withWaves = (waves: string) => play({ 'a.tmx': tmx({ head: properties({ waves }) }) });
  expect((await withWaves('None')).waves).toEqual([]);
  expect((await withWaves('')).waves).toHaveLength(2);
});

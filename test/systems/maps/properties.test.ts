import { describe, expect, test } from 'vitest';
import { CAST, check, csv, GRASS, point, properties, tmj, tmx } from './tiledFiles';

type List = (string | number | List)[];

const xmlItems = (list: List): string =>
  list
    .map((item) =>
      Array.isArray(item)
        ? `<item type="list">${xmlItems(item)}</item>`
        : `<item value="${item}"/>`,
    )
    .join('');
const jsonItems = (list: List): object[] =>
  list.map((item) =>
    Array.isArray(item)
      ? { type: 'list', value: jsonItems(item) }
      : { type: 'string', value: item },
  );
const xmlList = (name: string, list: List) =>
  `<properties><property name="${name}" type="list">${xmlItems(list)}</property></properties>`;
const xmlClass = (name: string) =>
  `<properties><property name="${name}" type="class">${properties({ a: 1 })}</property></properties>`;
const inJson = (name: string, type: string, value: unknown) =>
  tmj(undefined, { properties: [{ name, type, value }] });
const read = (text: string) => check({ 'a.map': text });

describe.each([
  ['XML', (name: string, list: List) => tmx({ head: xmlList(name, list) })],
  ['JSON', (name: string, list: List) => inJson(name, 'list', jsonItems(list))],
  ['JSON with bare items', (name: string, list: List) => inJson(name, 'list', list)],
])('a list in %s', (_, mapWith) => {
  test.each([
    ['waves', ['2 brutes', '', '3 brutes, 1 spitter'], '2 brutes\n3 brutes, 1 spitter'],
    ['waves', [['2 brutes', '1 spitter'], ['3 brutes']], '2 brutes, 1 spitter\n3 brutes'],
    ['buildings', ['wall', 'tower'], 'wall, tower'],
    ['region', ['frost'], 'frost'],
    ['wood', [7], '7'],
  ])('gives %s %j as its text would', async (name, list, text) => {
    const { mission, problems } = await read(mapWith(name, list));
    expect(problems).toEqual([]);
    expect(mission).toEqual((await read(tmx({ head: properties({ [name]: text }) }))).mission);
    expect(mission).not.toEqual((await read(tmx())).mission);
  });

  test.each([
    ['wood', [7, 8], /“wood” says “7 8”/],
    ['waves', [[['1 brute']]], /“waves” holds a class, or lists nested too deep/],
  ])('that cannot be the %s is reported', async (name, list, problem) => {
    expect((await read(mapWith(name, list))).problems).toEqual([expect.stringMatching(problem)]);
  });
});

describe('a class in place of a value', () => {
  test.each(['name', 'region', 'aim', 'wood', 'stone', 'buildings', 'waves'])(
    'is reported for the map’s %s',
    async (name) => {
      for (const text of [tmx({ head: xmlClass(name) }), inJson(name, 'class', { a: 1 })]) {
        expect((await read(text)).problems).toEqual([
          expect.stringContaining(`map property “${name}” holds a class`),
        ]);
      }
    },
  );

  test.each([
    ['ground', 'terrain'],
    ['height', 'height'],
    ['height', 'ramp'],
  ])('is reported for a %s tile’s %s', async (layer, name) => {
    const text = tmx({
      head: `<tileset firstgid="500"><tile id="0">${xmlClass(name)}</tile></tileset>`,
      [layer]: csv(Array(28).fill(GRASS).with(27, 500)),
    });
    expect((await read(text)).problems).toEqual([
      expect.stringContaining(`cell 6, 3 has a property “${name}” that holds a class`),
    ]);
  });

  test('is reported for a building’s facing', async () => {
    const objects = `${CAST}<object type="wall" x="1" y="99">${xmlClass('facing')}</object>`;
    expect((await read(tmx({ objects }))).problems).toEqual([
      expect.stringMatching(/wall at cell 0, 3 .* “facing” that holds a class/),
    ]);
  });

  test('does no harm in a property that the game does not use', async () => {
    expect(await read(tmx({ head: xmlClass('music') }))).toEqual(await read(tmx()));
  });
});

describe('waves', () => {
  const withWaves = (waves: string, landing = 'east') =>
    read(
      tmx({
        head: properties({ waves }),
        objects: CAST + point('landing', 4, 3, `name="${landing}"`),
      }),
    );

  test.each([
    ['1 mire king', '1 mire-king'],
    ['1 Pale_Queen from east', '1 pale-queen from east'],
    ['2 shield bearers in round 2', '2 shieldbearers in round 2'],
    ['4 shamblers from east; 1 brute', '4 shamblers from east, 1 brute'],
    [
      '4 shamblers from east and 1 brute + 2 spitters',
      '4 shamblers from east, 1 brute, 2 spitters',
    ],
    ['4 shamblers, and 1 brute', '4 shamblers, 1 brute'],
    ['4 shamblers，1 brute', '4 shamblers, 1 brute'],
    ['4x shambler, 2 × brutes', '4 shamblers, 2 brutes'],
    ['3 brutes in round 2 from the east.', '3 brutes from east in round 2'],
  ])('“%s” is read as “%s”', async (text, plain) => {
    const report = await withWaves(text);
    expect(report.problems).toEqual([]);
    expect(report).toEqual(await withWaves(plain));
  });

  test.each(['north; upper', 'pier 1 and 2', 'the docks', 'Main St.', 'by 2 brutes'])(
    'a landing may be called “%s”',
    async (name) => {
      const { mission } = await withWaves(`1 brute from ${name}, 1 spitter`, name);
      expect(mission?.waves).toMatchObject([[{ kind: 'brute', landing: 1 }, { kind: 'spitter' }]]);
    },
  );

  test.each([
    ['4 shamblers from east 1 brute', /more than one group\. Put a comma/],
    ['4 shamblers 1 brute', /more than one group\. Put a comma/],
    ['1 brute from east in round 100', /needs a round from 1 to 99/],
    ['1 brute in round 0', /needs a round from 1 to 99/],
    ['1 brute in round 1 from east in round 2', /should read like/],
    ['3 brutes at dawn', /should read like/],
    ['Night 1: 3 brutes', /should read like/],
    ['1 mire queen', /no enemy called “mire queen”/],
    ['1 brute from west; 1 spitter', /no landing is named “west”/],
  ])('“%s” gets advice that fits', async (text, advice) => {
    expect((await withWaves(text)).problems).toEqual([expect.stringMatching(advice)]);
  });
});

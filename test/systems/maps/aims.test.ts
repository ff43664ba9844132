import { expect, test } from 'vitest';
import { TEXT } from '../../../src/locales/text';
import { FOUNDERS } from '../../../src/systems/catalog/heroes';
import { writeTiledMap } from '../../../src/systems/maps/island/writeTiledMap';
import { mapFileOf, MISSION_IDS } from '../../../src/systems/maps/missions';
import { readMission } from '../../../src/systems/maps/readMission';
import { BUILDABLE } from '../../../src/systems/tactics/content/buildings';
import { ENEMIES } from '../../../src/systems/tactics/content/enemies';
import { builtIn, CAST, check, ISLE, point, properties, tmx } from './tiledFiles';

const BOAT = point('boat', 6, 2);
const BELL = point('bell', 4, 1);
const mapWith = (values, objects = '', rows = ISLE) =>
  tmx({ head: properties(values), objects: CAST + objects, rows });

test.each([
  [/aim is protect, but it has no beacon/, mapWith({ aim: 'protect' })],
  [/aim is nests, but it has no nest/, mapWith({ aim: 'nests' })],
  [/aim is bell, but it has no bell/, mapWith({ aim: 'bell' }, BOAT)],
  [/aim is bell, but it has no boat/, mapWith({ aim: 'bell' }, BELL)],
  [/aim is boss, but its last night has none/, mapWith({ aim: 'boss' })],
  [/no night falls/, mapWith({ aim: 'bell', waves: 'none' }, BELL + BOAT)],
  [/more than one kind of boss/, mapWith({ waves: '1 mire-king, 1 slagRam' })],
  [/1 brute at rank 2/, mapWith({ waves: '1 brute at rank 2' })],
  [/no enemy called “nest”/, mapWith({ waves: '1 nest' })],
  [/bell at cell 4, 1 .* is of no use/, mapWith({}, BELL)],
  [
    /boat at cell 5, 1 .* not on the map’s water/,
    mapWith({ aim: 'bell' }, BELL + point('boat', 5, 1)),
  ],
  [/boat at cell 5, 3 .* second boat/, mapWith({ aim: 'bell' }, BELL + BOAT + point('boat', 5, 3))],
  [
    /boat at cell 6, 3 .* out of reach/,
    mapWith({ aim: 'bell' }, BELL + point('boat', 6, 3), ISLE.with(2, '22211~~')),
  ],
  [
    /bell at cell 4, 1 .* no way to the boat/,
    mapWith(
      { aim: 'bell' },
      BELL + point('boat', 5, 3),
      ISLE.with(2, '2221~~~').with(3, '1111~~0'),
    ),
  ],
  [
    /nest at cell 4, 3 .* cannot be reached from the keep/,
    mapWith({ aim: 'nests', waves: '2 climbers' }, point('nest', 4, 3), ISLE.with(3, '11115~~')),
  ],
])('the one problem is %s', async (problem, map) => {
  expect((await check({ 'isle.tmx': map })).problems).toEqual([expect.stringMatching(problem)]);
});

const campaign = await Promise.all(
  MISSION_IDS.map((id) => readMission(mapFileOf(id), async (file) => builtIn(file))),
);

test.each(MISSION_IDS)('%s has its name, and is written for Tiled whole', async (id) => {
  const mission = campaign[MISSION_IDS.indexOf(id)];
  expect(mission.name).toBe(TEXT.missions[id].name);
  expect(await check({ 'copy.tmj': writeTiledMap(mission) })).toEqual({ problems: [], mission });
});

test.each([
  ['buildings', BUILDABLE, ({ buildable }) => buildable],
  ['heroes', FOUNDERS, ({ heroes }) => heroes.map(({ kind }) => kind)],
  [
    'enemies',
    Object.keys(ENEMIES),
    ({ waves, landings }) => [
      ...waves.flat().map(({ kind }) => kind),
      ...landings.flatMap(({ nest }) => (nest ? 'nest' : [])),
    ],
  ],
])(
  'after the first mission, %s arrive at most two at a time until all are met',
  (_, all, kindsIn) => {
    const met = new Set(kindsIn(campaign[0]));
    for (const mission of campaign) {
      const before = met.size;
      for (const kind of kindsIn(mission)) met.add(kind);
      expect(met.size - before).toBeLessThanOrEqual(2);
    }
    expect(met).toEqual(new Set(all));
  },
);

test('a map may ask for a brisk pace, boons, elites and the later kinds', async () => {
  const waves = '2 Armored brutes at rank 3 in round 2, 1 swift crow, 1 digger';
  const values = { battlePace: 'Brisk', boonsFrom: 'dawn', waves };
  const { mission } = await check({ 'a.tmx': mapWith(values, point('springPlate', 4, 1)) });
  const brute = { kind: 'brute', landing: 0, round: 2, elite: { badge: 'armoured', rank: 3 } };
  expect(mission).toMatchObject({ pace: 'brisk', boonsFrom: 'dawn' });
  expect(mission.buildings.map(({ kind }) => kind)).toContain('springPlate');
  expect(mission.waves).toEqual([
    [
      brute,
      brute,
      { kind: 'crow', landing: 0, round: 1, elite: { badge: 'swift', rank: 1 } },
      { kind: 'digger', landing: 0, round: 1 },
    ],
  ]);
});

test('a map that asks for neither plays as maps always have', async () => {
  const { mission } = await check({ 'a.tmx': mapWith({}) });
  expect([mission.pace, mission.boonsFrom]).toEqual([undefined, undefined]);
});

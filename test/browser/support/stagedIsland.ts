import { level, tmj } from '../../systems/maps/tiledFiles';

// A small island with one of nearly everything, placed where a fault in sorting would show: units
// stand on every side of the keep, and below and behind the cliffs. No mission's design can move it.

/** Levels, with ~ for water. */
const HEIGHTS = [
  '~~~~~~~~~~~~~~',
  '~4443111111~~~',
  '~44431111110~~',
  '~332211111100~',
  '~111111111100~',
  '~111111111100~',
  '~111111111100~',
  '~111111111100~',
  '~111111111100~',
  '~111111111100~',
  '~111110033000~',
  '~11111003300~~',
  '~~0000000000~~',
  '~~~~~~~~~~~~~~',
];

/** Sand, road and rough ground, and ramps that rise to the west (<) or the north (^). */
const GROUND = [
  '..............',
  '..............',
  '...........s..',
  '...........ss.',
  '...^.......ss.',
  '...........ss.',
  '........rrr<r.',
  '...........ss.',
  '.gg........ss.',
  '.g.........ss.',
  '..........sss.',
  '..........ss..',
  '..ssssssssss..',
  '..............',
];

type Placed = [kind: string, x: number, y: number, name?: string];

const OBJECTS: Placed[] = [
  ['keep', 6, 6],
  ['knight', 8, 5],
  ['ranger', 5, 8],
  ['warden', 8, 8],
  ['worker', 4, 8],
  ['worker', 8, 4],
  ['worker', 6, 4],
  ['worker', 4, 5],
  ['worker', 7, 10],
  ['worker', 2, 2],
  ['house', 7, 1],
  ['storehouse', 3, 10],
  ['tower', 3, 1],
  ['wall', 10, 3],
  ['gate', 10, 4],
  ['wall', 10, 5],
  ['spikes', 10, 8],
  ['tree', 1, 1],
  ['tree', 1, 5],
  ['tree', 1, 6],
  ['rock', 9, 11],
  ['rock', 1, 8],
  ['crate', 3, 12],
  ['chest', 8, 11],
  ['landing', 12, 6, 'east'],
  ['landing', 6, 12, 'south'],
];

const WAVES = [
  '1 shambler from east, 1 spitter from east, 1 shieldbearer from east, 1 bloater from east',
  '1 sprinter from south, 1 brute from south, 1 climber from south',
].join();

/** Tiles of `ground.tsj`, and how far a ramp's tile is from its level's in `height.tsj`. */
const TERRAIN_TILES = { s: 2, r: 3, g: 4, '<': 3 };
const RAMP_TILES = { '<': 3, '^': 4 };

/** The island as a `.tmj` file. */
export function stagedIsland(region: string): string {
  const signs = GROUND.join('');
  const layer = (name: string, tileOf: (height: number, sign: string) => number) => ({
    type: 'tilelayer',
    name,
    data: [...HEIGHTS.join('')].map((height, cell) =>
      height === '~' ? 0 : tileOf(Number(height), signs[cell]),
    ),
  });
  return tmj(undefined, {
    width: HEIGHTS[0].length,
    height: HEIGHTS.length,
    properties: Object.entries({ region, waves: WAVES }).map(([name, value]) => ({ name, value })),
    layers: [
      layer('ground', (_, sign) => TERRAIN_TILES[sign] ?? 1),
      layer('height', (height, sign) => level(height) + (RAMP_TILES[sign] ?? 0)),
      {
        type: 'objectgroup',
        objects: OBJECTS.map(([type, x, y, name]) => ({
          type,
          name,
          x: x * 32 + 16,
          y: y * 32 + 16,
        })),
      },
    ],
  });
}

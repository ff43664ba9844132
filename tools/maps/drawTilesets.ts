// Draws the two tilesets that Tiled shows while a map is edited. The game never loads their images.
import { writeFile } from 'node:fs/promises';
import sharp from 'sharp';
import { GROUND_TILES, HEIGHT_TILES, RAMP_SIDES } from '../../src/systems/maps/gameTilesets';
import { MAP_FOLDER } from '../../src/systems/maps/missions';
import type { Ground } from '../../src/systems/tactics/terrain/board';

const TILE = { width: 64, height: 32 };
const COLUMNS = 5;
const DIAMOND = 'M32 0L64 16L32 32L0 16Z';

const COLOURS: Record<Ground, string> = {
  grass: '#7cc242',
  sand: '#f0dc9c',
  road: '#d9b377',
  rough: '#6f9a4a',
  water: '#3fa9e0',
};

/** The diamond's edge on each side, in the order of `RAMP_SIDES`. */
const EDGES = ['M60 16L32 30', 'M32 30L4 16', 'M4 16L32 2', 'M32 2L60 16'];

interface Tile {
  readonly svg: string;
  readonly properties: Readonly<Record<string, string | number>>;
}

async function writeTileset(name: string, tiles: readonly Tile[]): Promise<void> {
  const imagewidth = COLUMNS * TILE.width;
  const imageheight = Math.ceil(tiles.length / COLUMNS) * TILE.height;
  const drawn = tiles.map(({ svg }, id) => {
    const [x, y] = [(id % COLUMNS) * TILE.width, Math.floor(id / COLUMNS) * TILE.height];
    return `<g transform="translate(${x} ${y})">${svg}</g>`;
  });
  const sheet = `<svg width="${imagewidth}" height="${imageheight}">${drawn.join('')}</svg>`;
  await sharp(Buffer.from(sheet)).png({ palette: true }).toFile(`public/${MAP_FOLDER}${name}.png`);

  const tileset = {
    type: 'tileset',
    version: '1.8',
    name,
    image: `${name}.png`,
    imagewidth,
    imageheight,
    tilewidth: TILE.width,
    tileheight: TILE.height,
    tilecount: tiles.length,
    columns: COLUMNS,
    margin: 0,
    spacing: 0,
    tiles: tiles.map(({ properties }, id) => ({
      id,
      properties: Object.entries(properties).map(([property, value]) => ({
        name: property,
        type: typeof value === 'number' ? 'int' : 'string',
        value,
      })),
    })),
  };
  await writeFile(`public/${MAP_FOLDER}${name}.tsj`, `${JSON.stringify(tileset)}\n`);
}

/** A veil that thickens with height, its number, and a red bar along the side that a ramp rises to. */
function heightTile(properties: (typeof HEIGHT_TILES)[number]): Tile {
  const { height, ramp = '' } = properties;
  const flat =
    `<path d="${DIAMOND}" fill="white" opacity="${Math.min(0.7, height * 0.11)}"/>` +
    `<text x="32" y="21" text-anchor="middle" font-family="sans-serif" font-size="13" fill="#2a2140">${height}</text>`;
  const edge = EDGES[RAMP_SIDES.indexOf(ramp)];
  const bar = edge ? `<path d="${edge}" stroke="#f0443e" stroke-width="4"/>` : '';
  return { svg: flat + bar, properties };
}

await writeTileset(
  'ground',
  GROUND_TILES.map(({ terrain }) => ({
    svg: `<path d="${DIAMOND}" fill="${COLOURS[terrain]}" stroke="#2a2140" stroke-opacity="0.15"/>`,
    properties: { terrain },
  })),
);
await writeTileset('height', HEIGHT_TILES.map(heightTile));

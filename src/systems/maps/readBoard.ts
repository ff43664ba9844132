import { turnSide, type Side } from '../core/compass';
import { createCell, GROUNDS, type Board, type Cell } from '../tactics/terrain/board';
import { MapProblem } from './MapProblem';
import {
  allLayers,
  plainName,
  propertyOf,
  type TiledMap,
  type TiledProperties,
  type TiledTileset,
} from './tiledJson';

export type PlacedTileset = TiledTileset & { readonly firstgid: number };

/** A ramp's rising side, in the order of `Side`. East is along the map's x, and south along its y. */
export const RAMP_SIDES = ['east', 'south', 'west', 'north'];
export const HIGHEST_LEVEL = 15;

const FLIPPED = { across: 0x8000_0000, down: 0x4000_0000, diagonally: 0x2000_0000 };
const TILE_BITS = 0x0fff_ffff;

interface Tile {
  /** Within its own tileset. */
  readonly id: number;
  readonly properties: TiledProperties;
}

function tileOf(gid: number, tilesets: readonly PlacedTileset[]): Tile | undefined {
  const plainGid = gid & TILE_BITS;
  const tileset = tilesets.findLast(({ firstgid }) => firstgid <= plainGid);
  if (plainGid === 0 || !tileset) return undefined;
  const id = plainGid - tileset.firstgid;
  return { id, properties: tileset.tiles.find((tile) => tile.id === id)?.properties ?? [] };
}

/** Tiled applies the diagonal flip first. */
function flipped(side: number, gid: number): Side {
  let result = gid & FLIPPED.diagonally ? side ^ 1 : side;
  if (gid & (result % 2 === 0 ? FLIPPED.across : FLIPPED.down)) result += 2;
  return turnSide(result, 0);
}

function readCell(
  groundGid: number,
  heightGid: number,
  tilesets: readonly PlacedTileset[],
  where: string,
): Cell {
  const groundTile = tileOf(groundGid, tilesets);
  const terrain = groundTile
    ? plainName(propertyOf(groundTile.properties, 'terrain') ?? 'grass')
    : 'water';
  const ground = GROUNDS.find((known) => known === terrain);
  if (!ground)
    throw new MapProblem(`${where} has the terrain “${terrain}”. Use ${GROUNDS.join(', ')}.`);

  const heightTile = tileOf(heightGid, tilesets);
  if (!heightTile) return createCell(ground, 0);
  const level = Number(propertyOf(heightTile.properties, 'height') ?? heightTile.id);
  if (!Number.isInteger(level) || level < 0 || level > HIGHEST_LEVEL) {
    throw new MapProblem(
      `${where} has the height ${level}. Levels run from 0 to ${HIGHEST_LEVEL}.`,
    );
  }
  const ramp = propertyOf(heightTile.properties, 'ramp');
  if (!ramp) return createCell(ground, level);
  const side = RAMP_SIDES.indexOf(plainName(ramp));
  if (side < 0)
    throw new MapProblem(`${where} has the ramp “${ramp}”. Use ${RAMP_SIDES.join(', ')}.`);
  return createCell(ground, level, flipped(side, heightGid));
}

export function readBoard(map: TiledMap, placedTilesets: readonly PlacedTileset[]): Board {
  const { width, height } = map;
  const tilesets = placedTilesets.toSorted((a, b) => a.firstgid - b.firstgid);
  const layers = allLayers(map.layers).filter((layer) => layer.data);
  const heights = layers.find(({ name }) => plainName(name) === 'height');
  const ground =
    layers.find(({ name }) => plainName(name) === 'ground') ??
    layers.find((layer) => layer !== heights);
  if (!ground?.data) throw new MapProblem('The map has no tile layer. Add one called “ground”.');
  for (const layer of [ground, heights]) {
    if (layer?.data && layer.data.length !== width * height) {
      throw new MapProblem(
        `The layer “${layer.name}” has ${layer.data.length} cells, not ${width * height}.`,
      );
    }
  }
  const cells = ground.data.map((gid, index) =>
    readCell(
      gid,
      heights?.data?.[index] ?? 0,
      tilesets,
      `Cell ${index % width}, ${Math.floor(index / width)}`,
    ),
  );
  return { width, height, cells };
}

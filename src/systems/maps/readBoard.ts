import { turnSide, type Side } from '../core/compass';
import type { Point } from '../core/point';
import { createCell, GROUNDS, type Board, type Ground } from '../tactics/terrain/board';
import { RAMP_SIDES } from './gameTilesets';
import { LIMITS } from './limits';
import { MapProblem } from './MapProblem';
import type { TileFault } from './problemCodes';
import { keyOf, type Problems } from './Problems';
import { areaAround, checkSize, gidsIn, paintedCells, type Area } from './tiled/layers';
import type { LoadedMap } from './tiled/loadMap';
import type { TiledLayer } from './tiled/schemas';
import type { Tile } from './tiled/Tilesets';
import { plainName } from './wording';

const FLIPPED = { across: 0x8000_0000, down: 0x4000_0000, diagonally: 0x2000_0000 };

export interface Terrain {
  readonly board: Board;
  /** The cell of Tiled's that is the board's first. Only an infinite map's is not 0, 0. */
  readonly origin: Point;
}

type Complain = (fault: TileFault) => void;

/** Tiled applies the diagonal flip first. */
function flipped(side: number, gid: number): Side {
  let result = gid & FLIPPED.diagonally ? side ^ 1 : side;
  if (gid & (result % 2 === 0 ? FLIPPED.across : FLIPPED.down)) result += 2;
  return turnSide(result, 0);
}

function propertyOf(tile: Tile, property: string, complain: Complain): string {
  const value = tile.properties.get(property);
  if (value === null) complain({ code: 'tilePropertyNotText', property });
  return value ?? '';
}

function groundOf(tile: Tile, complain: Complain): Ground {
  const terrain = plainName(propertyOf(tile, 'terrain', complain) || 'grass');
  const ground = GROUNDS.find((known) => known === terrain);
  if (!ground) complain({ code: 'badTerrain', value: terrain, allowed: GROUNDS });
  return ground ?? 'grass';
}

/** Undefined if it is unreadable or past the limit, where no level would be true to the map. */
function levelOf(tile: Tile, complain: Complain): number | undefined {
  const stated = propertyOf(tile, 'height', complain);
  if (tile.properties.get('height') === null) return undefined;
  const level = stated ? Number(stated) : tile.id;
  if (Number.isInteger(level) && level >= 0 && level <= LIMITS.level) return level;
  complain(
    stated ? { code: 'badHeight', value: stated } : { code: 'idTooHigh', value: String(level) },
  );
  return undefined;
}

function rampOf(tile: Tile, gid: number, complain: Complain): Side | null {
  const ramp = propertyOf(tile, 'ramp', complain);
  if (!ramp) return null;
  const side = RAMP_SIDES.indexOf(plainName(ramp));
  if (side < 0) complain({ code: 'badRamp', value: ramp, allowed: RAMP_SIDES });
  return side < 0 ? null : flipped(side, gid);
}

/** Reads each cell of a layer. A bad tile is reported once, however often it is painted. */
function readCells<T>(
  { tilesets }: LoadedMap,
  { layer, area, gids }: { layer?: TiledLayer; area: Area; gids: readonly number[] },
  problems: Problems,
  read: (tile: Tile, gid: number, complain: Complain) => T,
): (T | undefined)[] {
  const faults = new Map<string, { first: number; count: number; fault: TileFault }>();
  const values = gids.map((gid, index) => {
    if (gid === 0) return undefined;
    const complain: Complain = (fault) => {
      const key = keyOf(fault);
      const known = faults.get(key) ?? { first: index, count: 0, fault };
      faults.set(key, { ...known, count: known.count + 1 });
    };
    const tile = tilesets.tileOf(gid);
    if (!tile) complain({ code: 'noTileset' });
    return tile && read(tile, gid, complain);
  });
  for (const { fault, first, count } of faults.values()) {
    const cell = { x: area.x + (first % area.width), y: area.y + Math.floor(first / area.width) };
    problems.add({ ...fault, layer: layer?.name ?? '', cell, count });
  }
  return values;
}

/** The land, or undefined where `problems` says why its shape cannot be known. */
export async function readBoard(
  loaded: LoadedMap,
  problems: Problems,
): Promise<Terrain | undefined> {
  const { map, ground, height, tilesets } = loaded;
  if (!ground) problems.add({ code: 'noGround' });
  const land = ground ? await problems.attempt(() => paintedCells(map, ground)) : [];
  const layer = ground?.name ?? 'ground';
  const relief = height ? await problems.attempt(() => paintedCells(map, height)) : [];
  if (!land) return undefined;
  if (map.infinite && land.length === 0) throw new MapProblem({ code: 'groundEmpty', layer });
  const area = map.infinite
    ? checkSize(areaAround(land), { layer, isCropped: true })
    : { x: 0, y: 0, width: map.width, height: map.height };
  if (!relief || !tilesets.areAllRead) return undefined;

  const grounds = readCells(
    loaded,
    { layer: ground, area, gids: gidsIn(area, land) },
    problems,
    (tile, _, complain) => groundOf(tile, complain),
  );
  const slopes = readCells(
    loaded,
    { layer: height, area, gids: gidsIn(area, relief) },
    problems,
    (tile, gid, complain) => ({
      level: levelOf(tile, complain),
      ramp: rampOf(tile, gid, complain),
    }),
  );
  if (slopes.some((slope) => slope && slope.level === undefined)) return undefined;
  const cells = slopes.map((slope, index) =>
    createCell(grounds[index] ?? 'water', slope?.level ?? 0, slope?.ramp),
  );
  return {
    board: { width: area.width, height: area.height, cells },
    origin: { x: area.x, y: area.y },
  };
}

import * as v from 'valibot';
import { sumOf } from '../../core/lists';
import type { Point } from '../../core/point';
import { LIMITS } from '../limits';
import { MapProblem } from '../MapProblem';
import type { Extent } from '../problemCodes';
import { decodeGids } from './decodeGids';
import { shaped } from './parseFile';
import { LayerSchema, type TiledChunk, type TiledLayer, type TiledMap } from './schemas';
import { TILE_BITS } from './Tilesets';

/** A block of cells, in Tiled's own coordinates. */
export interface Area extends Point {
  readonly width: number;
  readonly height: number;
}

const Named = v.object({ name: v.string() });

/** Every layer, those inside groups included, each with its groups' offsets added to its own. */
export function flattenLayers(map: TiledMap): TiledLayer[] {
  const found: TiledLayer[] = [];
  const visit = (entries: readonly unknown[], depth: number, group?: TiledLayer): void => {
    for (const entry of entries) {
      const name = v.is(Named, entry) ? entry.name : undefined;
      const layer = shaped(LayerSchema, entry, { kind: 'layer', name });
      layer.offsetx += group?.offsetx ?? 0;
      layer.offsety += group?.offsety ?? 0;
      if (layer.type === 'group' && depth >= LIMITS.groupDepth)
        throw new MapProblem({ code: 'groupsTooDeep' });
      if (found.push(layer) > LIMITS.layers) throw new MapProblem({ code: 'tooManyLayers' });
      if (layer.type === 'group') visit(layer.layers, depth + 1, layer);
    }
  };
  visit(map.layers, 0);
  return found;
}

export function checkSize(area: Area, extent: Extent): Area {
  const { width, height } = area;
  if (Math.max(width, height) > LIMITS.cellsASide)
    throw new MapProblem({ code: 'tooLarge', ...extent, width, height });
  if (width < 1 || height < 1) throw new MapProblem({ code: 'noCells', ...extent });
  return area;
}

function chunksOf(map: TiledMap, layer: TiledLayer): TiledChunk[] {
  const { chunks, data = '', width = map.width, height = map.height } = layer;
  const isBlank = (typeof data === 'string' ? data.trim() : data).length === 0;
  if (chunks.length === 0 && !(map.infinite && isBlank)) {
    const whole = { x: 0, y: 0, width, height, data };
    checkSize(whole, { layer: layer.name });
    return [whole];
  }
  const cells = sumOf(chunks, (chunk) => chunk.width * chunk.height);
  if (chunks.length > LIMITS.chunks || cells > LIMITS.chunkCells)
    throw new MapProblem({ code: 'layerTooSpread', layer: layer.name });
  return chunks;
}

export interface PaintedCell extends Point {
  readonly gid: number;
}

/** The cells of a tile layer that are not empty. */
export function paintedCells(map: TiledMap, layer: TiledLayer): PaintedCell[] {
  const cells: PaintedCell[] = [];
  for (const chunk of chunksOf(map, layer)) {
    const { x, y, width } = chunk;
    decodeGids(layer, chunk).forEach((gid, index) => {
      if ((gid & TILE_BITS) === 0) return;
      cells.push({ x: x + (index % width), y: y + Math.floor(index / width), gid });
    });
  }
  return cells;
}

/** The smallest block that holds some cells, of which there is at least one. */
export function areaAround(cells: readonly Point[]): Area {
  const span = (axis: 'x' | 'y'): [number, number] => {
    const least = cells.reduce((found, cell) => Math.min(found, cell[axis]), Infinity);
    return [least, cells.reduce((size, cell) => Math.max(size, cell[axis] - least + 1), 0)];
  };
  const [[x, width], [y, height]] = [span('x'), span('y')];
  return { x, y, width, height };
}

/** An area's gids, row by row, with 0 where nothing is painted. */
export function gidsIn(area: Area, cells: readonly PaintedCell[]): number[] {
  const gids = new Array<number>(area.width * area.height).fill(0);
  for (const cell of cells) {
    const [x, y] = [cell.x - area.x, cell.y - area.y];
    if (x >= 0 && y >= 0 && x < area.width && y < area.height) gids[y * area.width + x] = cell.gid;
  }
  return gids;
}

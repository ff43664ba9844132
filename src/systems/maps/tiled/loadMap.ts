import { sumOf } from '../../core/lists';
import type { Point } from '../../core/point';
import { LIMITS } from '../limits';
import { MapProblem } from '../MapProblem';
import type { Problems } from '../Problems';
import { plainName } from '../wording';
import { checkSize, flattenLayers } from './layers';
import { LinkedFiles, type ReadText, type Template } from './LinkedFiles';
import { middleInCells } from './middleInCells';
import { parseAs } from './parseFile';
import { pathFrom } from './paths';
import {
  MapSchema,
  type Properties,
  type TiledLayer,
  type TiledMap,
  type TiledObject,
} from './schemas';
import type { Tile, Tilesets } from './Tilesets';

/** An object with all that it takes from its template and its tile. */
export interface MapObject {
  readonly id?: number;
  readonly name: string;
  readonly class: string;
  readonly layer: string;
  readonly properties: Properties;
  /** In cells, in Tiled's own coordinates. */
  readonly middle: Point;
  readonly isPoint: boolean;
}

export interface LoadedMap {
  readonly map: TiledMap;
  readonly tilesets: Tilesets;
  readonly ground?: TiledLayer;
  readonly height?: TiledLayer;
  readonly objects: readonly MapObject[];
  /** False if an object's class may lie in a file that could not be read. */
  readonly areClassesKnown: boolean;
}

function parseMap(text: string | undefined): TiledMap {
  if (text === undefined) throw new MapProblem({ code: 'noSuchFile' });
  const map = parseAs('map', MapSchema, text);
  const orientation = plainName(map.orientation);
  if (orientation !== 'orthogonal' && orientation !== 'isometric')
    throw new MapProblem({ code: 'badOrientation', value: orientation });
  if (!map.infinite) checkSize({ ...map, x: 0, y: 0 }, {});
  return { ...map, orientation };
}

/** Tiled stretches a tile's offset along with its picture. */
function stretchedOffset(tile: Tile, width?: number, height?: number): Point {
  return {
    x: tile.offset.x * (width && tile.width ? width / tile.width : 1),
    y: tile.offset.y * (height && tile.height ? height / tile.height : 1),
  };
}

/** An instance overrides its template, and both override their tile. */
function completeObject(
  { map, tilesets, ground }: Pick<LoadedMap, 'map' | 'tilesets' | 'ground'>,
  layer: TiledLayer,
  own: TiledObject,
  template?: Template,
): MapObject {
  const base = template?.object;
  const tile = own.gid ? tilesets.tileOf(own.gid) : template?.tilesets.tileOf(base?.gid ?? 0);
  const isTile = Boolean(own.gid || base?.gid);
  const [width, height] = [own.width ?? base?.width, own.height ?? base?.height];
  const shape = {
    x: own.x,
    y: own.y,
    width: width || (isTile ? map.tilewidth : 0),
    height: height || (isTile ? map.tileheight : 0),
    rotation: own.rotation ?? base?.rotation ?? 0,
    alignment: isTile ? (tile?.alignment ?? '') : undefined,
    offset: tile && stretchedOffset(tile, width, height),
  };
  const shift = {
    x: layer.offsetx - (ground?.offsetx ?? 0),
    y: layer.offsety - (ground?.offsety ?? 0),
  };
  return {
    id: own.id,
    name: own.name ?? base?.name ?? '',
    class: plainName(own.type || own.class || base?.type || base?.class || tile?.class || ''),
    layer: layer.name,
    properties: new Map([own, base, tile].toReversed().flatMap((o) => [...(o?.properties ?? [])])),
    middle: middleInCells(map, shape, shift),
    isPoint: shape.width === 0 && shape.height === 0,
  };
}

/** Reads a map and the files that it names. What leaves nothing to go on with is thrown. */
export async function loadMap(
  file: string,
  readText: ReadText,
  problems: Problems,
): Promise<LoadedMap> {
  const map = parseMap(await readText(file));
  const layers = flattenLayers(map);
  if (sumOf(layers, (layer) => layer.objects.length) > LIMITS.objects)
    throw new MapProblem({ code: 'tooManyObjects' });
  const tileLayers = layers.filter(({ type }) => type === 'tilelayer');
  const height = tileLayers.find(({ name }) => plainName(name) === 'height');
  const ground =
    tileLayers.find(({ name }) => plainName(name) === 'ground') ??
    tileLayers.find(({ name }) => plainName(name) !== 'height');

  const linked = new LinkedFiles(readText, problems);
  const tilesets = await linked.tilesetsOf(file, map.tilesets);
  const objects: MapObject[] = [];
  let areClassesKnown = true;
  for (const layer of layers) {
    for (const own of layer.objects) {
      const template = own.template
        ? await linked.template(pathFrom(file, own.template))
        : undefined;
      if (own.template && !template?.tilesets.areAllRead) areClassesKnown = false;
      if (own.gid && !tilesets.areAllRead) areClassesKnown = false;
      objects.push(completeObject({ map, tilesets, ground }, layer, own, template));
    }
  }
  return { map, tilesets, ground, height, objects, areClassesKnown };
}

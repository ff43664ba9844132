import * as v from 'valibot';
import { MapProblem } from './MapProblem';

// The parts of Tiled's JSON formats that the game reads. Everything else is passed over.

const MOST_CELLS_A_SIDE = 128;

const Side = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(1),
  v.maxValue(MOST_CELLS_A_SIDE, `a map is at most ${MOST_CELLS_A_SIDE} cells a side`),
);
const Properties = v.optional(v.array(v.object({ name: v.string(), value: v.unknown() })), []);
const Text = v.optional(v.string(), '');

const Tiles = v.optional(v.array(v.object({ id: v.number(), properties: Properties })), []);
const TilesetSchema = v.object({ tiles: Tiles });

const ObjectSchema = v.object({
  name: Text,
  // Tiled 1.9 alone calls it `class`.
  type: Text,
  class: Text,
  x: v.number(),
  y: v.number(),
  width: v.optional(v.number(), 0),
  height: v.optional(v.number(), 0),
  properties: Properties,
});

export type TiledObject = v.InferOutput<typeof ObjectSchema>;
export type TiledProperties = v.InferOutput<typeof Properties>;
export type TiledTileset = v.InferOutput<typeof TilesetSchema>;

export interface TiledLayer {
  readonly name: string;
  readonly data?: number[] | undefined;
  readonly objects: TiledObject[];
  readonly layers: TiledLayer[];
}

const LayerSchema: v.GenericSchema<unknown, TiledLayer> = v.object({
  name: Text,
  data: v.optional(v.array(v.number(), 'save the map with its tile layer format set to CSV')),
  objects: v.optional(v.array(ObjectSchema), []),
  layers: v.optional(v.array(v.lazy(() => LayerSchema)), []),
});

const MapSchema = v.object({
  orientation: v.picklist(
    ['orthogonal', 'isometric'],
    (issue) =>
      `only orthogonal and isometric maps can be played, and this one is ${issue.received}`,
  ),
  infinite: v.optional(v.literal(false, 'turn off “Infinite” in the map’s properties')),
  width: Side,
  height: Side,
  tilewidth: v.pipe(v.number(), v.minValue(1)),
  tileheight: v.pipe(v.number(), v.minValue(1)),
  properties: Properties,
  tilesets: v.array(
    v.object({ firstgid: v.number(), source: v.optional(v.string()), tiles: Tiles }),
  ),
  layers: v.array(LayerSchema),
});

export type TiledMap = v.InferOutput<typeof MapSchema>;

function parse<T>(schema: v.GenericSchema<unknown, T>, file: string, text: string): T {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text.replace(/^\uFEFF/, ''));
  if (!json.success) throw new MapProblem(`${file} is not JSON, or is cut off.`);
  const result = v.safeParse(schema, json.output);
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new MapProblem(`${file}, at ${v.getDotPath(issue) ?? 'its top'}: ${issue.message}.`);
}

export const parseMap = (file: string, text: string): TiledMap => parse(MapSchema, file, text);

export const parseTileset = (file: string, text: string): TiledTileset =>
  parse(TilesetSchema, file, text);

/** Names match in any letter case, whatever spaces are around them. */
export function plainName(name: string): string {
  return name.trim().toLowerCase();
}

/** A property's value as text, whichever type it was given in Tiled. */
export function propertyOf(properties: TiledProperties, name: string): string | undefined {
  const value = properties.find((property) => plainName(property.name) === name)?.value;
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : undefined;
}

/** Every layer, those inside groups included. */
export function allLayers(layers: readonly TiledLayer[]): TiledLayer[] {
  return layers.flatMap((layer) => [layer, ...allLayers(layer.layers)]);
}

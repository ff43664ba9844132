// The parts of Tiled's JSON formats that the game reads. XML is first turned into the same shapes.
// Each message is a `FieldType`, for `shaped` to report.
import * as v from 'valibot';
import { plainName } from '../wording';

const Text = v.optional(v.string('text'), '');
const Real = v.pipe(v.number('number'), v.finite('number'));
const Whole = v.pipe(v.number('integer'), v.safeInteger('integer'));
const Count = v.pipe(Whole, v.minValue(0, 'notNegative'));
const Positive = v.pipe(Whole, v.minValue(1, 'positive'));
const Gid = v.pipe(Count, v.maxValue(0xffff_ffff, 'gid'));

/** Values as text, by plain name. Null stands for a value that has no form as text, such as a class. */
export type Properties = ReadonlyMap<string, string | null>;

/** A list is read as an item a line, and a list inside it as items between commas. */
const LIST_JOINERS = ['\n', ', '];
const ListItem = v.object({ type: v.string(), value: v.unknown() });

function textOf(value: unknown, depth = 0): string | null {
  if (typeof value === 'string') return value.trim();
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (value === undefined || value === null) return '';
  const joiner = LIST_JOINERS[depth];
  if (!Array.isArray(value) || !joiner) return null;
  const items = value.map((item) => textOf(v.is(ListItem, item) ? item.value : item, depth + 1));
  return items.includes(null) ? null : items.filter(Boolean).join(joiner);
}

function propertiesFrom(entries: [string, unknown][]): Properties {
  return new Map(entries.map(([name, value]) => [plainName(name), textOf(value)]));
}

/** Before Tiled 1.2, properties and tiles were tables rather than lists. */
function listOrTable<T>(
  list: v.GenericSchema<unknown, T>,
  table: v.GenericSchema<unknown, T>,
): v.GenericSchema<unknown, T> {
  return v.optional(
    v.lazy((input) => (Array.isArray(input) ? list : table)),
    [],
  );
}

const PropertyTable = v.pipe(
  v.record(v.string(), v.unknown()),
  v.transform((table) => propertiesFrom(Object.entries(table))),
);
const PropertiesSchema = listOrTable(
  v.pipe(
    v.array(v.object({ name: Text, value: v.optional(v.unknown()) })),
    v.transform((list) => propertiesFrom(list.map(({ name, value }) => [name, value]))),
  ),
  PropertyTable,
);

/** Tiled 1.9 alone says `class` where the others say `type`. */
const classed = { type: Text, class: Text, properties: PropertiesSchema };

/** Only scales an offset, so a bad one need not stop a map. */
const PictureSize = v.fallback(v.optional(Positive), undefined);
/** A tile in a collection of pictures has a size of its own, and may be cut from a larger one. */
const tile = {
  ...classed,
  width: PictureSize,
  height: PictureSize,
  imagewidth: PictureSize,
  imageheight: PictureSize,
};

const TileList = v.array(v.object({ id: Count, ...tile }));
const TileTable = v.pipe(
  v.record(v.string(), v.object(tile)),
  v.transform((table) => Object.entries(table).map(([id, rest]) => ({ ...rest, id: Number(id) }))),
);

const tileset = {
  name: Text,
  objectalignment: Text,
  tilewidth: PictureSize,
  tileheight: PictureSize,
  tileoffset: v.optional(v.object({ x: v.optional(Real, 0), y: v.optional(Real, 0) }), {}),
  tiles: listOrTable(TileList, TileTable),
  tileproperties: v.optional(v.record(v.string(), PropertyTable), {}),
};
export const TilesetSchema = v.object(tileset);
const TilesetLink = v.object({ firstgid: Positive, source: Text, ...tileset });

/** What an instance leaves out, its template may give. */
const ObjectSchema = v.object({
  id: v.optional(Count),
  name: v.optional(v.string('text')),
  template: Text,
  gid: v.optional(Gid),
  x: v.optional(Real, 0),
  y: v.optional(Real, 0),
  width: v.optional(Real),
  height: v.optional(Real),
  rotation: v.optional(Real),
  ...classed,
});

export const TemplateSchema = v.object({ object: ObjectSchema, tileset: v.optional(TilesetLink) });

/** Its numbers are checked when the layer is decoded, and only if the game uses that layer. */
const Data = v.custom<string | unknown[]>(
  (data) => typeof data === 'string' || Array.isArray(data),
  'gids',
);
const ChunkSchema = v.object({ x: Whole, y: Whole, width: Count, height: Count, data: Data });

/** A group's own layers are read in their turn, so that its depth can be limited. */
export const LayerSchema = v.object({
  type: Text,
  name: Text,
  offsetx: v.optional(Real, 0),
  offsety: v.optional(Real, 0),
  width: v.optional(Count),
  height: v.optional(Count),
  encoding: Text,
  compression: Text,
  data: v.optional(Data),
  chunks: v.optional(v.array(ChunkSchema, 'list'), []),
  objects: v.optional(v.array(ObjectSchema, 'list'), []),
  layers: v.optional(v.array(v.unknown(), 'list'), []),
});

export const MapSchema = v.object({
  orientation: v.string('text'),
  infinite: v.optional(v.union([v.boolean(), v.picklist([0, 1])], 'boolean'), false),
  width: Count,
  height: Count,
  tilewidth: Positive,
  tileheight: Positive,
  properties: PropertiesSchema,
  tilesets: v.optional(v.array(TilesetLink, 'list'), []),
  layers: v.array(v.unknown(), 'list'),
});

export type TiledMap = v.InferOutput<typeof MapSchema>;
export type TiledLayer = v.InferOutput<typeof LayerSchema>;
export type TiledChunk = v.InferOutput<typeof ChunkSchema>;
export type TiledObject = v.InferOutput<typeof ObjectSchema>;
export type TiledTileset = v.InferOutput<typeof TilesetSchema>;
export type TiledTilesetLink = v.InferOutput<typeof TilesetLink>;

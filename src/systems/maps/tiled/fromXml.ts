import { XmlElement } from '@rgrove/parse-xml';

type Json = Record<string, unknown>;

const NUMBERS = /^(id|gid|firstgid|infinite|x|y|offset[xy]|(tile)?width|(tile)?height|rotation)$/;
const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['group', 'group'],
]);

function childrenOf(element: XmlElement | undefined, name?: string): XmlElement[] {
  return (element?.children ?? []).filter(
    (child): child is XmlElement =>
      child instanceof XmlElement && (name === undefined || child.name === name),
  );
}

/** What is not a number stays text, for the schema to quote. */
function numberOrText(text: string): number | string {
  return text.trim() === '' || Number.isNaN(Number(text)) ? text : Number(text);
}

/** Only plain text is read, as `.text` would recurse through whatever is nested inside. */
function ownText(element: XmlElement): string {
  return element.children
    .map((child) => (child instanceof XmlElement || !('text' in child) ? '' : child.text))
    .join('');
}

/** Of a property, or of an item in a list. The game reads nothing inside a class. */
function valueOf(element: XmlElement): unknown {
  const { type, value } = element.attributes;
  if (type === 'list') return childrenOf(element, 'item').map(valueOf);
  if (type === 'class') return {};
  // Text of several lines is written inside the element.
  return value ?? ownText(element);
}

function fieldsOf(element: XmlElement): Json {
  const attributes = Object.entries(element.attributes).map(([name, text]): [string, unknown] => [
    name,
    NUMBERS.test(name) ? numberOrText(text) : text,
  ]);
  const properties = childrenOf(element, 'properties')
    .flatMap((list) => childrenOf(list, 'property'))
    .map((property) => ({ name: property.attributes.name, value: valueOf(property) }));
  return { ...Object.fromEntries(attributes), properties };
}

function tileOf(element: XmlElement): Json {
  const [image] = childrenOf(element, 'image').map(fieldsOf);
  return { ...fieldsOf(element), imagewidth: image?.width, imageheight: image?.height };
}

function tilesetOf(element: XmlElement): Json {
  return {
    ...fieldsOf(element),
    tileoffset: childrenOf(element, 'tileoffset').map(fieldsOf)[0],
    tiles: childrenOf(element, 'tile').map(tileOf),
  };
}

function dataOf(data: XmlElement): Json {
  const { encoding, compression } = data.attributes;
  const tilesOf = (holder: XmlElement): unknown =>
    encoding
      ? ownText(holder)
      : childrenOf(holder, 'tile').map((tile) => numberOrText(tile.attributes.gid ?? '0'));
  const chunks = childrenOf(data, 'chunk').map((chunk) => ({
    ...fieldsOf(chunk),
    data: tilesOf(chunk),
  }));
  return { encoding, compression, chunks, data: tilesOf(data) };
}

function layersOf(parent: XmlElement): Json[] {
  return childrenOf(parent)
    .filter(({ name }) => LAYER_TYPES.has(name))
    .map((layer) => ({
      ...fieldsOf(layer),
      ...childrenOf(layer, 'data').map(dataOf)[0],
      type: LAYER_TYPES.get(layer.name),
      objects: childrenOf(layer, 'object').map(fieldsOf),
      layers: layersOf(layer),
    }));
}

/** A TMX, TSX or TX file, as Tiled would have saved it in JSON. */
export function fromXml(root: XmlElement): Json {
  const tilesets = childrenOf(root, 'tileset').map(tilesetOf);
  switch (root.name) {
    case 'map':
      return { ...fieldsOf(root), type: 'map', tilesets, layers: layersOf(root) };
    case 'tileset':
      return { ...tilesetOf(root), type: 'tileset' };
    case 'template':
      return {
        type: 'template',
        tileset: tilesets[0],
        object: childrenOf(root, 'object').map(fieldsOf)[0],
      };
    default:
      return { type: root.name };
  }
}

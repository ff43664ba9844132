import { MapProblem } from '../MapProblem';
import { anyOf, plainName, quote } from '../wording';
import { COMPRESSIONS, decompress } from './decompress';
import { SAVE_AGAIN } from './parseFile';
import type { TiledChunk, TiledLayer } from './schemas';

const GID_BYTES = 4;

function fromBase64(text: string): Uint8Array | undefined {
  try {
    // `atob` is strict about padding, and about what counts as white space.
    const letters = atob(text.replace(/\s+/g, '').replace(/==?$/, ''));
    return Uint8Array.from(letters, (letter) => letter.charCodeAt(0));
  } catch {
    return undefined;
  }
}

function fromBinary(layer: TiledLayer, text: string, count: number): number[] | undefined {
  const named = plainName(layer.compression);
  const compression = COMPRESSIONS.find((known) => known === named);
  if (named && !compression) {
    throw new MapProblem(
      `The layer ${quote(layer.name)} is compressed with ${quote(named)}. Set the map’s tile layer format to CSV, ${anyOf(COMPRESSIONS)}.`,
    );
  }
  const size = count * GID_BYTES;
  const packed = text.length <= size * 8 + 4096 ? fromBase64(text) : undefined;
  const bytes = packed && compression ? decompress(packed, compression, size) : packed;
  if (bytes?.length !== size) return undefined;
  const view = new DataView(bytes.buffer);
  return Array.from({ length: count }, (_, index) => view.getUint32(index * GID_BYTES, true));
}

function fromCsv(text: string, count: number): unknown[] {
  const fields = text.split(',', count + 2).map((field) => field.trim());
  if (fields.at(-1) === '') fields.pop();
  return fields.map((field) => (/^\d+$/.test(field) ? Number(field) : field));
}

function listOf(layer: TiledLayer, data: TiledChunk['data'], count: number): unknown[] | undefined {
  if (typeof data !== 'string') return data;
  const encoding = plainName(layer.encoding);
  if (encoding === 'base64') return fromBinary(layer, data, count);
  if (encoding === 'csv' || encoding === '') return fromCsv(data, count);
  throw new MapProblem(
    `The layer ${quote(layer.name)} is encoded as ${quote(encoding)}. Set the map’s tile layer format to CSV or Base64.`,
  );
}

/** The tile numbers of one block of a layer, row by row, flags and all. */
export function decodeGids(layer: TiledLayer, { x, y, width, height, data }: TiledChunk): number[] {
  const count = width * height;
  const list = listOf(layer, data, count);
  if (list?.length !== count) {
    throw new MapProblem(
      `The layer ${quote(layer.name)} is damaged or cut off: it does not hold exactly ${width}×${height} cells. ${SAVE_AGAIN}`,
    );
  }
  return list.map((gid, index) => {
    if (typeof gid === 'number' && gid === gid >>> 0) return gid;
    const found = typeof gid === 'object' ? 'something' : quote(`${gid as string | number}`);
    throw new MapProblem(
      `The layer ${quote(layer.name)} has ${found} at cell ${x + (index % width)}, ${y + Math.floor(index / width)}, where a tile’s number belongs. ${SAVE_AGAIN}`,
    );
  });
}

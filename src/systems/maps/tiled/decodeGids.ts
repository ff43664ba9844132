import { MapProblem } from '../MapProblem';
import { plainName } from '../wording';
import { COMPRESSIONS, decompress } from './decompress';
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
    throw new MapProblem({
      code: 'badCompression',
      layer: layer.name,
      value: named,
      allowed: COMPRESSIONS,
    });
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
  throw new MapProblem({ code: 'badEncoding', layer: layer.name, value: encoding });
}

/** The tile numbers of one block of a layer, row by row, flags and all. */
export function decodeGids(layer: TiledLayer, { x, y, width, height, data }: TiledChunk): number[] {
  const count = width * height;
  const list = listOf(layer, data, count);
  if (list?.length !== count)
    throw new MapProblem({ code: 'layerDamaged', layer: layer.name, width, height });
  return list.map((gid, index) => {
    if (typeof gid === 'number' && gid === gid >>> 0) return gid;
    const value = typeof gid === 'object' ? undefined : `${gid as string | number}`;
    const cell = { x: x + (index % width), y: y + Math.floor(index / width) };
    throw new MapProblem({ code: 'badGid', layer: layer.name, cell, value });
  });
}

import { Gunzip, Unzlib } from 'fflate';
import { Decompress } from 'fzstd';

export const COMPRESSIONS = ['zlib', 'gzip', 'zstd'] as const;
export type Compression = (typeof COMPRESSIONS)[number];

/** Deflate grows at most about a thousandfold, so small sips bound what one sip can become. */
const SIP_BYTES = 256;
const ZSTD_MAGIC = 0xfd2f_b528;
const LARGEST_ZSTD_WINDOW = 8 * 1024 * 1024;
const MOST_ZSTD_BLOCKS = 64;

/** The decoder allocates whatever a frame's header asks for, so the one frame is vetted first. */
function vetZstd(packed: Uint8Array, size: number): void {
  const numberAt = (start: number, bytes: number): number =>
    packed.subarray(start, start + bytes).reduceRight((sum, byte) => sum * 256 + byte, 0);
  const flags = numberAt(4, 1);
  if (numberAt(0, 4) !== ZSTD_MAGIC || flags & 3) throw new RangeError('Not a plain zstd frame.');

  const hasWindow = (flags & 0x20) === 0;
  const sizeBytes = flags >> 6 ? 1 << (flags >> 6) : Number(!hasWindow);
  let at = hasWindow ? 6 : 5;
  const statedSize = numberAt(at, sizeBytes) + (sizeBytes === 2 ? 256 : 0);
  const windowSize = hasWindow ? 1024 * (1 << Math.min(20, numberAt(5, 1) >> 3)) : 0;
  if (statedSize > size || windowSize > LARGEST_ZSTD_WINDOW) throw new RangeError('Too large.');

  at += sizeBytes;
  for (let blocks = 0, isLast = false; !isLast; blocks++) {
    if (blocks > MOST_ZSTD_BLOCKS) throw new RangeError('Too many blocks.');
    const header = numberAt(at, 3);
    const isOneByteRepeated = (header & 6) === 2;
    at += 3 + (isOneByteRepeated ? 1 : header >> 3);
    isLast = (header & 1) === 1;
  }
  const checksumBytes = flags & 4;
  if (at + checksumBytes !== packed.length) throw new RangeError('Not exactly one frame.');
}

/** Exactly `size` bytes, or undefined if the data is damaged or holds any other amount. */
export function decompress(
  packed: Uint8Array,
  compression: Compression,
  size: number,
): Uint8Array | undefined {
  // No compressor makes anything this much larger.
  if (packed.length > size * 2 + 1024) return undefined;
  const bytes = new Uint8Array(size);
  let filled = 0;
  const take = (part: Uint8Array): void => {
    // This throws at the first byte too many, which ends the work.
    bytes.set(part, filled);
    filled += part.length;
  };
  try {
    if (compression === 'zstd') {
      vetZstd(packed, size);
      new Decompress(take).push(packed, true);
    } else {
      const stream = compression === 'zlib' ? new Unzlib(take) : new Gunzip(take);
      for (let at = 0; at < packed.length; at += SIP_BYTES) {
        stream.push(packed.subarray(at, at + SIP_BYTES), at + SIP_BYTES >= packed.length);
      }
    }
  } catch {
    return undefined;
  }
  return filled === size ? bytes : undefined;
}

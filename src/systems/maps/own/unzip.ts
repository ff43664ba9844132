import { Unzip, UnzipInflate } from 'fflate';
import { LIMITS } from '../limits';
import { MapProblem } from '../MapProblem';

/** Deflate grows at most about a thousandfold, so this bounds how far one sip can overshoot. */
const SIP_BYTES = 4096;

function joined(parts: readonly Uint8Array[], size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  parts.reduce((at, part) => {
    bytes.set(part, at);
    return at + part.length;
  }, 0);
  return bytes;
}

/** The wanted files of a zip. The sizes that it states are not trusted: bytes are counted as they come. */
export function unzip(zip: Uint8Array, wants: (name: string) => boolean): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  const tally = { seen: 0, begun: 0, ended: 0, bytes: 0 };
  const stream = new Unzip((file) => {
    tally.seen++;
    const name = file.name.replaceAll('\\', '/');
    if (!wants(name)) return;
    if (++tally.begun > LIMITS.givenFiles) throw new MapProblem({ code: 'importTooLarge' });
    const parts: Uint8Array[] = [];
    let size = 0;
    file.ondata = (error, part, isLast) => {
      if (error) throw error;
      size += part.length;
      tally.bytes += part.length;
      if (size > LIMITS.fileBytes) throw new MapProblem({ code: 'zipEntryTooLarge', path: name });
      if (tally.bytes > LIMITS.givenBytes) throw new MapProblem({ code: 'importTooLarge' });
      parts.push(part);
      if (!isLast) return;
      files.set(name, joined(parts, size));
      tally.ended++;
    };
    file.start();
  });
  stream.register(UnzipInflate);
  try {
    for (let at = 0; at < zip.length; at += SIP_BYTES) {
      stream.push(zip.subarray(at, at + SIP_BYTES), at + SIP_BYTES >= zip.length);
    }
  } catch (error) {
    throw error instanceof MapProblem ? error : new MapProblem({ code: 'badZip' });
  }
  if (tally.seen === 0 || tally.ended < tally.begun) throw new MapProblem({ code: 'badZip' });
  return files;
}

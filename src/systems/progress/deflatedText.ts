// A saved battle's JSON, deflated and written as base64.
import { Deflate, Inflate, strFromU8, strToU8 } from 'fflate';
import type { Steps } from '../core/steps';

/** A save of version 1 spelled out every wave, at up to 5 MB an undo point. */
const MOST_BYTES = 64_000_000;
/** About a millisecond's work. */
const BYTES_A_STEP = 16_384;

/** Throws on text that is too long for `inflateText`. */
export function* deflateInSteps(text: string): Steps<string> {
  const bytes = strToU8(text);
  if (bytes.length > MOST_BYTES) throw new RangeError('The battle is too large to read back.');
  let packed = '';
  const deflate = new Deflate({ level: 3 }, (chunk) => (packed += strFromU8(chunk, true)));
  for (let from = 0; from < bytes.length; from += BYTES_A_STEP) {
    yield;
    deflate.push(bytes.subarray(from, from + BYTES_A_STEP), from + BYTES_A_STEP >= bytes.length);
  }
  yield;
  return btoa(packed);
}

/** Throws on text that is damaged, or that inflates past the limit. */
export function inflateText(text: string): string {
  const bytes = strToU8(atob(text), true);
  const chunks: Uint8Array[] = [];
  let length = 0;
  const inflate = new Inflate((chunk) => {
    length += chunk.length;
    if (length > MOST_BYTES) throw new RangeError('The battle inflates past its limit.');
    chunks.push(chunk);
  });
  for (let from = 0; from < bytes.length; from += BYTES_A_STEP)
    inflate.push(bytes.subarray(from, from + BYTES_A_STEP), from + BYTES_A_STEP >= bytes.length);
  const whole = new Uint8Array(length);
  let filled = 0;
  for (const chunk of chunks) {
    whole.set(chunk, filled);
    filled += chunk.length;
  }
  return strFromU8(whole);
}

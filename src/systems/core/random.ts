import { itemAt, removeItem } from './lists';

/** A seeded stream of random numbers. It is plain data, so it is saved with the state. */
export interface RandomStream {
  state: number;
}

const UINT32_RANGE = 0x1_0000_0000;

/** Spreads every input bit over the whole word. */
function scramble(word: number): number {
  let bits = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

/** An unsigned 32-bit hash: FNV-1a, scrambled so that similar texts land far apart. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return scramble(hash);
}

/** A fixed fraction in [0, 1) for a place, for variety that needs no stream. */
export function noiseAt(x: number, y: number, salt = 0): number {
  return scramble(scramble(scramble(salt + 1) + x) + y) / UINT32_RANGE;
}

/** Streams of one seed with different purposes do not disturb each other. */
export function createStream(seed: string, purpose: string): RandomStream {
  return { state: hashText(`${purpose}:${seed}`) };
}

/** In [0, 1). */
export function nextFraction(stream: RandomStream): number {
  stream.state = (stream.state + 0x9e3779b9) >>> 0;
  return scramble(stream.state) / UINT32_RANGE;
}

export function nextBetween(stream: RandomStream, low: number, high: number): number {
  return low + nextFraction(stream) * (high - low);
}

/** A whole number from `low` to `high`, both included. */
export function nextInteger(stream: RandomStream, low: number, high: number): number {
  return Math.floor(nextBetween(stream, low, high + 1));
}

export function pickOne<T>(stream: RandomStream, choices: readonly T[]): T {
  return itemAt(choices, nextInteger(stream, 0, choices.length - 1));
}

export function shuffled<T>(stream: RandomStream, items: readonly T[]): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(nextInteger(stream, 0, left.length - 1), 1));
}

/** Picks an item and takes it out of its list, as a card is drawn. */
export function takeOne<T>(stream: RandomStream, list: T[]): T {
  const item = pickOne(stream, list);
  removeItem(list, item);
  return item;
}

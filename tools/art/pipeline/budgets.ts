import { keysOf, sumOf } from '../../../src/systems/core/lists';
import type { Opening } from '../kit/definitions';

export const KILOBYTE = 1000;
export const MEGABYTE = 1000 * KILOBYTE;

/** What is left for art once code and fonts, about 600 kB, and the title's art have loaded. */
const OPENING_BYTES: Readonly<Record<Opening, number>> = {
  title: 170 * KILOBYTE,
  run: 730 * KILOBYTE,
  mission: 2730 * KILOBYTE,
};
const ALL_BYTES = 14 * MEGABYTE;
const TEXTURE_BYTES = 160 * MEGABYTE;

/** What one baked atlas costs. */
export interface Cost {
  readonly name: string;
  readonly frames: number;
  readonly bytes: number;
  readonly textureBytes: number;
  readonly openings?: readonly Opening[];
  readonly frameBudget?: number;
}

export interface Budget {
  readonly name: string;
  readonly used: number;
  readonly limit: number;
}

export function budgetsFor(costs: readonly Cost[]): Budget[] {
  const bytesOf = (some: readonly Cost[]): number => sumOf(some, (cost) => cost.bytes);
  return [
    ...costs.flatMap(({ name, frames, frameBudget }) =>
      frameBudget ? [{ name: `${name} frames`, used: frames, limit: frameBudget }] : [],
    ),
    ...keysOf(OPENING_BYTES).map((opening) => ({
      name: `${opening} download bytes`,
      used: bytesOf(costs.filter((cost) => cost.openings?.includes(opening))),
      limit: OPENING_BYTES[opening],
    })),
    { name: 'bytes in all', used: bytesOf(costs), limit: ALL_BYTES },
    {
      name: 'texture bytes with everything loaded',
      used: sumOf(costs, (cost) => cost.textureBytes),
      limit: TEXTURE_BYTES,
    },
  ];
}

export function isOverspent({ used, limit }: Budget): boolean {
  return used > limit;
}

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
export const TEXTURE_BYTES = 160 * MEGABYTE;

/** What one baked atlas costs. */
export interface Cost {
  readonly name: string;
  readonly frames: number;
  readonly bytes: number;
  readonly textureBytes: number;
  readonly openings?: readonly Opening[];
  readonly frameBudget?: number;
  readonly oneOf?: string;
}

export interface Budget {
  readonly name: string;
  readonly used: number;
  readonly limit: number;
}

/** The runner's atlases are named `run…`, and those that the title waits for serve both modes. */
function isLoadedIn(mode: 'runner' | 'tactics', { name, openings }: Cost): boolean {
  return openings?.includes('title') === true || /^run[A-Z]/.test(name) === (mode === 'runner');
}

/** Of atlases that are never in together, only the largest counts. */
function mostLoaded(costs: readonly Cost[]): number {
  const largest = new Map<string | Cost, number>();
  for (const cost of costs) {
    const slot = cost.oneOf ?? cost;
    largest.set(slot, Math.max(largest.get(slot) ?? 0, cost.textureBytes));
  }
  return sumOf([...largest.values()], (bytes) => bytes);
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
    // A scene frees the other mode's atlases, so the most that is loaded at once is all of one mode.
    ...(['runner', 'tactics'] as const).map((mode) => ({
      name: `${mode} texture bytes`,
      used: mostLoaded(costs.filter((cost) => isLoadedIn(mode, cost))),
      limit: TEXTURE_BYTES,
    })),
  ];
}

export function isOverspent({ used, limit }: Budget): boolean {
  return used > limit;
}

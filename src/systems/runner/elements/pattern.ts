import { regionsIn, type Region } from '../../catalog/regions';
import { FIRST_VERSION, isDealtIn, type Versioned } from '../../catalog/version';
import { itemAt } from '../../core/lists';
import { onceEach } from '../../core/onceEach';
import { hazardFor } from '../content/hazards';
import type { Lane } from '../lanes';
import type { Floor } from './elements';

export interface Pattern extends Versioned {
  name: string;
  /** Three rows of symbols, the left lane first, one symbol a beat. */
  lanes: string[][];
  beats: number;
  hasCaches: boolean;
}

/**
 * Clear beats before a pattern's first column and after its last. The fairness check counts on
 * them.
 */
export const RUN_IN_BEATS = 1;
export const RUN_OUT_BEATS = 1;

const EMPTY = '.';
export const GEMS = 'o';
export const GUST = 'v';
/** A gap in the high road, with a cache at the top of the leap over it. */
export const LEAP = '~';
/** These follow a cell's symbol: a cache on its floor, or at the top of a jump over it. */
const CACHE = { onFloor: '$', aloft: '*' };
const BARE_SYMBOLS = [EMPTY, GEMS, GUST, LEAP, CACHE.onFloor];

export const FLOOR_SYMBOLS: Readonly<Partial<Record<string, Floor>>> = {
  _: 'gap',
  x: 'crumbling',
  '/': 'ramp',
  T: 'deck',
  A: 'upperRamp',
  H: 'roof',
};

export function symbolAt(pattern: Pattern, lane: Lane, column: number): string {
  return itemAt(pattern.lanes, lane + 1)[column]?.[0] ?? EMPTY;
}

export function cacheAt(
  pattern: Pattern,
  lane: Lane,
  column: number,
): keyof typeof CACHE | undefined {
  const cell = itemAt(pattern.lanes, lane + 1)[column] ?? EMPTY;
  if (cell === LEAP || cell.endsWith(CACHE.aloft)) return 'aloft';
  return cell.endsWith(CACHE.onFloor) ? 'onFloor' : undefined;
}

function hasCache(cell: string): boolean {
  return cell.endsWith(CACHE.onFloor) || cell.endsWith(CACHE.aloft);
}

function isKnown(cell: string, region: Region, version: number): boolean {
  const symbol = cell.length === 2 && hasCache(cell) ? cell.charAt(0) : cell;
  if (BARE_SYMBOLS.includes(symbol) || symbol in FLOOR_SYMBOLS) return true;
  return hazardFor(symbol, region, version) !== undefined;
}

const regionsByVersion = onceEach<Pattern, Region[][]>(() => []);

/** The regions in which a version deals a pattern: those that have every hazard in it. */
export function regionsDealing(pattern: Pattern, version: number): Region[] {
  if (!isDealtIn(version, pattern)) return [];
  return (regionsByVersion(pattern)[version] ??= regionsIn(version).filter((region) =>
    pattern.lanes.every((lane) => lane.every((symbol) => isKnown(symbol, region, version))),
  ));
}

/** Reads a drawing of three lanes, which the hero runs from left to right. */
export function pattern(name: string, drawing: string, since = FIRST_VERSION): Pattern {
  const lanes = drawing
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/));
  const beats = itemAt(lanes, 0).length;
  if (lanes.length !== 3 || lanes.some((lane) => lane.length !== beats)) {
    throw new Error(`Pattern "${name}" needs three lanes of one length.`);
  }
  const read = { name, lanes, beats, since, hasCaches: lanes.flat().some(hasCache) };
  if (regionsDealing(read, since).length === 0) {
    const symbols = [...new Set(lanes.flat())].join(' ');
    throw new Error(
      `No region of version ${since} has every symbol in pattern "${name}": ${symbols}`,
    );
  }
  return read;
}

/** Reads a table of drawings by name, which are dealt from a version on. */
export function patterns(
  drawings: Readonly<Record<string, string>>,
  since = FIRST_VERSION,
): Pattern[] {
  return Object.entries(drawings).map(([name, drawing]) => pattern(name, drawing, since));
}

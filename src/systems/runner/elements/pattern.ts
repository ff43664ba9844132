import { itemAt, keysOf } from '../../core/lists';
import { HAZARDS } from '../content/hazards';
import type { HazardKind } from '../content/hazards';
import { REGIONS } from '../content/regions';
import type { Region } from '../content/regions';
import type { Lane } from '../lanes';
import type { Floor } from './elements';

export interface Pattern {
  name: string;
  /** Three rows of symbols, the left lane first, one symbol a beat. */
  lanes: string[][];
  beats: number;
  /** The regions that have every hazard in it. */
  regions: Region[];
}

/** The clear beats before a pattern's first column, and after its last, that its proof may use. */
export const RUN_IN_BEATS = 1;
export const RUN_OUT_BEATS = 1;

const EMPTY = '.';
export const GEMS = 'o';

export const FLOOR_SYMBOLS: Readonly<Partial<Record<string, Floor>>> = {
  _: 'gap',
  x: 'crumbling',
  '/': 'ramp',
  T: 'deck',
};

export function hazardFor(symbol: string, region: Region): HazardKind | undefined {
  return keysOf(HAZARDS).find(
    (kind) => HAZARDS[kind].symbol === symbol && (HAZARDS[kind].region ?? region) === region,
  );
}

export function symbolAt(pattern: Pattern, lane: Lane, column: number): string {
  return itemAt(pattern.lanes, lane + 1)[column] ?? EMPTY;
}

function isKnown(symbol: string, region: Region): boolean {
  if (symbol === EMPTY || symbol === GEMS || symbol in FLOOR_SYMBOLS) return true;
  return hazardFor(symbol, region) !== undefined;
}

/** Reads a drawing of three lanes, which the hero runs from left to right. */
export function pattern(name: string, drawing: string): Pattern {
  const lanes = drawing
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/));
  const beats = itemAt(lanes, 0).length;
  if (lanes.length !== 3 || lanes.some((lane) => lane.length !== beats)) {
    throw new Error(`Pattern "${name}" needs three lanes of one length.`);
  }
  const symbols = [...new Set(lanes.flat())];
  const regions = REGIONS.filter((region) => symbols.every((symbol) => isKnown(symbol, region)));
  if (regions.length === 0) {
    throw new Error(`No region has every symbol in pattern "${name}": ${symbols.join(' ')}`);
  }
  return { name, lanes, beats, regions };
}

/** Reads a table of drawings by name. */
export function patterns(drawings: Readonly<Record<string, string>>): Pattern[] {
  return Object.entries(drawings).map(([name, drawing]) => pattern(name, drawing));
}

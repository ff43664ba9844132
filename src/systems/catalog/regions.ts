import { keysOf } from '../core/lists';
import { poolOf, type Versioned } from './version';

export const REGION_VERSIONS = {
  meadow: { since: 1 },
  canyon: { since: 1 },
  frost: { since: 1 },
} as const satisfies Record<string, Versioned>;

/** Where a road or an island lies. */
export type Region = keyof typeof REGION_VERSIONS;

export const REGIONS = keysOf(REGION_VERSIONS);

export function regionsIn(version: number): Region[] {
  return poolOf(REGION_VERSIONS, version);
}

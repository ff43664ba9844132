import { keysOf } from '../../core/lists';
import { createStream, pickOne } from '../../core/random';
import { REGIONS, type Region } from '../../tactics/mission';

/** Cells a side. */
export const ISLAND_SIZES = { small: 20, medium: 24, large: 28 } as const;
export type IslandSize = keyof typeof ISLAND_SIZES;

/** Everything that decides an island. */
export interface IslandSpec {
  readonly seed: string;
  readonly size: IslandSize;
  readonly region: Region;
}

/** The size and region that a seed has when none is chosen. */
export function specOf(seed: string): IslandSpec {
  const random = createStream(seed, 'island spec');
  return { seed, size: pickOne(random, keysOf(ISLAND_SIZES)), region: pickOne(random, REGIONS) };
}

import { regionsIn, type Region } from '../../catalog/regions';
import { CONTENT_VERSION } from '../../catalog/version';
import { createStream, pickOne } from '../../core/random';

/** Cells a side. */
export const ISLAND_SIZES = { small: 20, medium: 24, large: 28 } as const;
export type IslandSize = keyof typeof ISLAND_SIZES;

/** What a seed picks from, whatever other sizes there may be. */
const DEALT_SIZES: readonly IslandSize[] = ['small', 'medium', 'large'];

/** Everything that decides an island. */
export interface IslandSpec {
  readonly seed: string;
  readonly version: number;
  readonly size: IslandSize;
  readonly region: Region;
}

/** The size and region that a seed has when none is chosen. */
export function specOf(seed: string, version = CONTENT_VERSION): IslandSpec {
  const random = createStream(seed, 'island spec');
  return {
    seed,
    version,
    size: pickOne(random, DEALT_SIZES),
    region: pickOne(random, regionsIn(version)),
  };
}

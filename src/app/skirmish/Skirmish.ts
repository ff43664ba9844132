import type { IslandSpec } from '../../systems/maps/island/islandSpec';
import type { TacticsRoute } from '../route';

export const CHALLENGES = ['peaceful', 'easy', 'normal', 'hard'] as const;
export type Challenge = (typeof CHALLENGES)[number];

/** A generated island, and what comes ashore on it. */
export interface Skirmish extends IslandSpec {
  readonly challenge: Challenge;
}

/** It spells everything out, so that a link does not rest on any default. */
export function routeOf({ seed, version, size, region, challenge }: Skirmish): TacticsRoute {
  return { mode: 'tactics', v: String(version), seed, size, region, difficulty: challenge };
}

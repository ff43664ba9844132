import type { IslandSpec } from '../../systems/maps/island/islandSpec';
import type { Route } from '../route';

export const CHALLENGES = ['peaceful', 'easy', 'normal', 'hard'] as const;
export type Challenge = (typeof CHALLENGES)[number];

/** A generated island, and what comes ashore on it. */
export interface Skirmish extends IslandSpec {
  readonly challenge: Challenge;
}

/** It spells everything out, so that a link does not rest on any default. */
export function routeOf({ seed, size, region, challenge }: Skirmish): Route & { mode: 'tactics' } {
  return { mode: 'tactics', seed, size, region, difficulty: challenge };
}

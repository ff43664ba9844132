import { keysOf, leastBy, sumOf } from '../core/lists';
import type { Chronicle } from '../tactics/chronicleTypes';
import type { Expedition, IslandReport } from './expedition';

type Striker = keyof Chronicle['damage'];

/** An expedition's islands, added up. */
export interface Story extends IslandReport {
  /** The hero or building that did the most harm. */
  readonly champion: Striker | undefined;
}

export function storyOf({ legs }: Expedition): Story {
  const islands = legs.flatMap(({ island }) => island ?? []);
  const damage: Chronicle['damage'] = {};
  for (const island of islands)
    for (const kind of keysOf(island.damage))
      damage[kind] = (damage[kind] ?? 0) + (island.damage[kind] ?? 0);
  return {
    nights: sumOf(islands, ({ nights }) => nights),
    kills: sumOf(islands, ({ kills }) => kills),
    built: sumOf(islands, ({ built }) => built),
    bestTurn: Math.max(0, ...islands.map(({ bestTurn }) => bestTurn)),
    damage,
    champion: leastBy(keysOf(damage), (kind) => -(damage[kind] ?? 0)),
  };
}

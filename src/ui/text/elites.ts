import { ELITE_SPITE } from '../../systems/tactics/content/effects/badges';
import type { Badge } from '../../systems/tactics/effects/badge';

/** What a first rank of a badge adds to an enemy. */
export interface BadgeFigures {
  readonly health: number;
  readonly damage: number;
  readonly speed: number;
  readonly rallyRange: number;
}

export const eliteText = {
  names: { armoured: 'Armoured', swift: 'Swift', rallying: 'Rallying' } satisfies Record<
    Badge,
    string
  >,
  traits: {
    armoured: () => 'Arrows, traps and plain blows do only 1.',
    swift: ({ speed }) => `Moves ${speed} cells further.`,
    rallying: ({ rallyRange }) => `Others within ${rallyRange} cells hit 1 harder.`,
  } satisfies Record<Badge, (figures: BadgeFigures) => string>,
  nameOf: (badge: string, name: string): string => `${badge} ${name.toLowerCase()}`,
  rank: 'Rank',
  eachRank: ({ health, damage }: BadgeFigures): string =>
    `An elite has ${health} more health, hits ${damage} harder, and strikes a hero for ${ELITE_SPITE} on top. Each further rank adds 1 to health and damage. An enemy that outlasts the night, or whose fellow finds no room to land, gains one.`,
  spite: `Strikes a hero for ${ELITE_SPITE} more.`,
} as const;

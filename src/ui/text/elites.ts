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
    armoured: () => 'Blows do 1 less; collisions and falls do not.',
    swift: ({ speed }) => `Moves ${speed} cells further.`,
    rallying: ({ rallyRange }) => `Others within ${rallyRange} cells hit 1 harder.`,
  } satisfies Record<Badge, (figures: BadgeFigures) => string>,
  nameOf: (badge: string, name: string): string => `${badge} ${name.toLowerCase()}`,
  rank: 'Rank',
  eachRank: ({ health, damage }: BadgeFigures): string =>
    `Each rank adds ${health} health and ${damage} damage. An enemy that outlasts the night, or whose fellow finds no room to land, gains one.`,
} as const;

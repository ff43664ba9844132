import type { Badge } from '../../systems/tactics/effects/badge';

export const eliteText = {
  names: {
    armoured: 'Armoured',
    swift: 'Swift',
    rallying: 'Rallying',
  } satisfies Record<Badge, unknown>,
  traits: {
    armoured: 'Arrows, traps and plain blows do only 1.',
    swift: 'Moves {speed} cells further.',
    rallying: 'Others within {rallyRange} cells hit 1 harder.',
  } satisfies Record<Badge, unknown>,
  nameOf: '{badge} {name}',
  rank: 'Rank',
  eachRank:
    'An elite has {health} more health, hits {damage} harder, and strikes a hero for {spite} on top. Each further rank adds 1 to health and damage. An enemy that outlasts the night, or whose fellow finds no room to land, gains one.',
  spite: 'Strikes a hero for {spite} more.',
} as const;

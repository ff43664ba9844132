import type { SalvageKind } from './resources';

export interface EnemyDef {
  readonly health: number;
  /** Cells a round. */
  readonly speed: number;
  readonly damage: number;
  /** How many cells of progress it gives up to strike a hero. */
  readonly lure: number;
  /** Added against buildings. */
  readonly siege?: number;
  /** It spits this far, at anything in sight but a wall. */
  readonly range?: number;
  /** It cannot be shoved into water. */
  readonly heavy?: boolean;
  /** It goes up cliffs and over walls. */
  readonly climbs?: boolean;
  /** Arrows from the front do nothing. */
  readonly shielded?: boolean;
  /** When it strikes or dies, it hurts everything around it, and is gone. */
  readonly bursts?: boolean;
  readonly drops?: SalvageKind;
}

const TABLE = {
  shambler: { health: 4, speed: 4, damage: 2, lure: 3 },
  sprinter: { health: 3, speed: 7, damage: 2, lure: 0 },
  brute: { health: 12, speed: 3, damage: 4, lure: 1, siege: 3, heavy: true, drops: 'chest' },
  spitter: { health: 3, speed: 3, damage: 2, lure: 3, range: 5 },
  climber: { health: 4, speed: 5, damage: 2, lure: 1, climbs: true },
  shieldbearer: { health: 6, speed: 4, damage: 2, lure: 3, shielded: true },
  bloater: { health: 4, speed: 3, damage: 4, lure: 2, bursts: true },
} as const satisfies Record<string, EnemyDef>;

export type EnemyKind = keyof typeof TABLE;

export const ENEMIES: Readonly<Record<EnemyKind, EnemyDef>> = TABLE;

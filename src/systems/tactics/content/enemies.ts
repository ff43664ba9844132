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
  /** It stays where the map put it, by day too, and is no part of a wave. */
  readonly rooted?: boolean;
  /** Difficulty never makes more or fewer of it, and the aim `boss` is to slay it. */
  readonly boss?: boolean;
  /** Its strike covers three cells by three. */
  readonly blasts?: boolean;
  /** How many shamblers rise where its strike has landed. */
  readonly raises?: number;
  /** A weapon that it strikes cannot fire until it is mended, or until dawn. */
  readonly freezes?: boolean;
  /** It strikes by running down a line of this many cells, and a crash stuns it. */
  readonly charges?: number;
  /** Nothing hurts it while a shield-bearer stands within this many cells. */
  readonly warded?: number;
}

const TABLE = {
  shambler: { health: 4, speed: 4, damage: 2, lure: 3 },
  sprinter: { health: 3, speed: 7, damage: 2, lure: 0 },
  brute: { health: 12, speed: 3, damage: 4, lure: 1, siege: 3, heavy: true, drops: 'chest' },
  spitter: { health: 3, speed: 3, damage: 2, lure: 3, range: 5 },
  climber: { health: 4, speed: 5, damage: 2, lure: 1, climbs: true },
  shieldbearer: { health: 6, speed: 4, damage: 2, lure: 3, shielded: true },
  bloater: { health: 4, speed: 3, damage: 4, lure: 2, bursts: true },
  nest: { health: 20, speed: 0, damage: 0, lure: 0, rooted: true },
  mireKing: {
    health: 40,
    speed: 3,
    damage: 4,
    lure: 2,
    heavy: true,
    boss: true,
    blasts: true,
    raises: 2,
  },
  slagRam: {
    health: 80,
    speed: 3,
    damage: 5,
    lure: 2,
    siege: 3,
    heavy: true,
    boss: true,
    charges: 6,
  },
  paleQueen: {
    health: 40,
    speed: 4,
    damage: 3,
    lure: 2,
    range: 5,
    heavy: true,
    boss: true,
    blasts: true,
    freezes: true,
    warded: 3,
  },
} as const satisfies Record<string, EnemyDef>;

export type EnemyKind = keyof typeof TABLE;

export const ENEMIES: Readonly<Record<EnemyKind, EnemyDef>> = TABLE;

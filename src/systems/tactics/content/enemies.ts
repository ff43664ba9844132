import type { EnemyKind } from '../../catalog/enemies';
import { isDealtIn, type Versioned } from '../../catalog/version';
import { keysOf } from '../../core/lists';
import type { EnemyStats } from '../effects/statTypes';
import type { BuildingKind } from './buildings';
import type { Trait } from './effects/traits';

interface EnemyDef extends Pick<EnemyStats, 'health' | 'speed' | 'damage' | 'lure'> {
  /** The stacks that it has of each. */
  readonly traits?: Readonly<Partial<Record<Trait, number>>>;
  /** The buildings that answer it best, best first. */
  readonly counters: readonly BuildingKind[];
  /** For a kind that skirmishes deal: what it takes from a night's strength, and its first night. */
  readonly dealt?: Versioned & { readonly strength: number; readonly fromNight: number };
}

const BOSS_DEAL = { since: 2, strength: 40, fromNight: 5 };

/** The order of those that are dealt is part of what a seed means. */
export const ENEMIES: Readonly<Record<EnemyKind, EnemyDef>> = {
  shambler: {
    health: 4,
    speed: 4,
    damage: 2,
    lure: 3,
    counters: ['catapult', 'tower', 'spikes'],
    dealt: { strength: 4, fromNight: 1 },
  },
  sprinter: {
    health: 3,
    speed: 7,
    damage: 2,
    lure: 0,
    counters: ['spikes', 'wall'],
    dealt: { strength: 4, fromNight: 1 },
  },
  brute: {
    health: 12,
    speed: 3,
    damage: 4,
    lure: 1,
    counters: ['ballista', 'springPlate'],
    traits: { siege: 3, heavy: 1, dropsChest: 1 },
    dealt: { strength: 13, fromNight: 2 },
  },
  spitter: {
    health: 3,
    speed: 3,
    damage: 2,
    lure: 3,
    counters: ['catapult', 'ballista'],
    traits: { ranged: 5 },
    dealt: { strength: 6, fromNight: 2 },
  },
  climber: {
    health: 4,
    speed: 5,
    damage: 2,
    lure: 1,
    counters: ['tower', 'spikes'],
    traits: { climbs: 1 },
    dealt: { strength: 5, fromNight: 3 },
  },
  shieldbearer: {
    health: 6,
    speed: 4,
    damage: 2,
    lure: 3,
    counters: ['ballista', 'brazier'],
    traits: { shielded: 1 },
    dealt: { strength: 7, fromNight: 2 },
  },
  bloater: {
    health: 4,
    speed: 3,
    damage: 4,
    lure: 2,
    counters: ['tower', 'springPlate'],
    traits: { bursts: 1 },
    dealt: { strength: 5, fromNight: 3 },
  },
  nest: {
    health: 20,
    speed: 0,
    damage: 0,
    lure: 0,
    counters: ['catapult', 'tower'],
    traits: { rooted: 1 },
  },
  mireKing: {
    health: 40,
    speed: 3,
    damage: 4,
    lure: 2,
    counters: ['catapult', 'ballista'],
    traits: { boss: 1, heavy: 1, blasts: 1, raises: 2 },
    dealt: BOSS_DEAL,
  },
  slagRam: {
    health: 80,
    speed: 3,
    damage: 5,
    lure: 2,
    counters: ['ballista', 'brazier'],
    traits: { boss: 1, heavy: 1, siege: 3, charges: 6 },
    dealt: BOSS_DEAL,
  },
  paleQueen: {
    health: 40,
    speed: 4,
    damage: 3,
    lure: 2,
    counters: ['ballista', 'oilBarrel'],
    traits: { boss: 1, heavy: 1, ranged: 5, blasts: 1, freezes: 1, warded: 3 },
    dealt: BOSS_DEAL,
  },
  drummer: {
    health: 5,
    speed: 4,
    damage: 1,
    lure: 0,
    counters: ['springPlate', 'catapult'],
    traits: { drums: 2 },
    dealt: { since: 2, strength: 9, fromNight: 3 },
  },
  digger: {
    health: 6,
    speed: 3,
    damage: 3,
    lure: 0,
    counters: ['tower', 'spikes'],
    traits: { burrows: 1 },
    dealt: { since: 2, strength: 8, fromNight: 3 },
  },
  crow: {
    health: 2,
    speed: 7,
    damage: 2,
    lure: 0,
    counters: ['tower'],
    traits: { flies: 1 },
    dealt: { since: 2, strength: 5, fromNight: 3 },
  },
};

/** What armour turns, and what goes through it, best first. */
const ARMOUR: Readonly<Record<'turns' | 'yieldsTo', readonly BuildingKind[]>> = {
  turns: ['tower', 'spikes'],
  yieldsTo: ['ballista', 'catapult', 'springPlate'],
};

export function countersOf(kind: EnemyKind, isArmoured = false): readonly BuildingKind[] {
  const { counters, traits } = ENEMIES[kind];
  // Nothing but an arrow can hit a flier, in armour or not.
  if (!isArmoured || traits?.flies) return counters;
  return [
    ...new Set([...counters.filter((each) => !ARMOUR.turns.includes(each)), ...ARMOUR.yieldsTo]),
  ];
}

/** The kinds that a version's skirmishes send. */
export function dealtEnemies(
  version: number,
): { kind: EnemyKind; strength: number; fromNight: number }[] {
  return keysOf(ENEMIES).flatMap((kind) => {
    const { dealt } = ENEMIES[kind];
    return dealt && isDealtIn(version, dealt) ? { kind, ...dealt } : [];
  });
}

/** What one of a kind takes from a night's strength. */
export function strengthOfKind(kind: EnemyKind): number {
  return ENEMIES[kind].dealt?.strength ?? 0;
}

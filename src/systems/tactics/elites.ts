import { itemAt, leastBy } from '../core/lists';
import type { Point } from '../core/point';
import {
  addEffect,
  findEffect,
  holding,
  NO_EFFECTS,
  type HeldEffects,
  type Holder,
} from '../effects/held';
import type { Battle } from './battle';
import { strengthOfKind } from './content/enemies';
import { BADGE_KINDS, type Elite } from './effects/badge';
import { enemyStats, fullHealthOf } from './effects/stats';
import type { EnemyStats } from './effects/statTypes';
import type { Events } from './events';
import { cellOf, hordeOf } from './lookup';
import type { Arrival } from './mission';
import type { Enemy } from './units';

/** What a rank takes from a night's strength: as much as a shambler. */
export const RANK_STRENGTH = 4;

/** One list for each badge and rank, so that like elites share their cached stats. */
const LISTS = new Map<string, HeldEffects>();

export function effectsOfElite(elite: Elite | undefined): HeldEffects {
  if (!elite) return NO_EFFECTS;
  const key = `${elite.badge} ${elite.rank}`;
  let effects = LISTS.get(key);
  if (!effects) LISTS.set(key, (effects = holding({ [elite.badge]: elite.rank })));
  return effects;
}

/** Its badge and rank, if it is an elite. */
export function eliteOf(enemy: Readonly<Holder>): Elite | undefined {
  for (const badge of BADGE_KINDS) {
    const held = findEffect(enemy, badge);
    if (held) return { badge, rank: held.stacks };
  }
  return undefined;
}

/** The figures that it will land with. */
export function arrivalStats(
  scope: Readonly<Holder>,
  { kind, elite }: Pick<Arrival, 'kind' | 'elite'>,
): EnemyStats {
  return enemyStats(scope, { kind, effects: effectsOfElite(elite) });
}

export function strengthOfArrival({ kind, elite }: Pick<Arrival, 'kind' | 'elite'>): number {
  return strengthOfKind(kind) + RANK_STRENGTH * (elite?.rank ?? 0);
}

/** What it becomes with one rank more. Its first badge goes by its id, as a fight has no dice. */
export function nextRankOf(enemy: Enemy): Elite {
  const elite = eliteOf(enemy);
  if (elite) return { ...elite, rank: elite.rank + 1 };
  return { badge: itemAt(BADGE_KINDS, enemy.id % BADGE_KINDS.length), rank: 1 };
}

/** Turns an arrival's strength into ranks, each for whoever ashore has fewest. `from` is its landing. */
export function promoteWith(battle: Battle, arrival: Arrival, from: Point, events: Events): void {
  const ranks = hordeOf(battle).filter((enemy) => !enemyStats(battle, enemy).boss);
  for (let left = strengthOfArrival(arrival); left > 0; left -= RANK_STRENGTH) {
    const enemy = leastBy(ranks, (each) => eliteOf(each)?.rank ?? 0);
    if (!enemy) return;
    const elite = nextRankOf(enemy);
    const wounds = fullHealthOf(battle, enemy) - enemy.health;
    addEffect(enemy, { id: elite.badge, stacks: elite.rank });
    enemy.health = fullHealthOf(battle, enemy) - wounds;
    events.push({
      type: 'promoted',
      enemy: enemy.id,
      at: cellOf(enemy),
      elite,
      from: cellOf(from),
    });
  }
}

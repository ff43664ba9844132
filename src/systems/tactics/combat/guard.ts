import type { Battle } from '../battle';
import { ENEMIES } from '../content/enemies';
import type { Harm } from '../events';
import { rangeBetween } from '../terrain/range';
import type { Enemy } from '../units';

/** The shield-bearers that stand near enough to keep an enemy from harm. */
export function wardersOf(battle: Battle, enemy: Enemy): Enemy[] {
  const { warded } = ENEMIES[enemy.kind];
  if (warded === undefined) return [];
  return battle.enemies.filter(
    (other) => ENEMIES[other.kind].shielded && rangeBetween(other, enemy) <= warded,
  );
}

/** What a blow comes to on an enemy that may be warded or stunned. */
export function harmTaken(battle: Battle, enemy: Enemy, harm: Harm): Harm {
  if (wardersOf(battle, enemy).length > 0) return { ...harm, amount: 0, edges: ['ward'] };
  if (!enemy.stunned) return harm;
  return { ...harm, amount: harm.amount * 2, edges: [...(harm.edges ?? []), 'stunned'] };
}

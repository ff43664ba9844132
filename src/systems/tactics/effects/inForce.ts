import {
  holding,
  NO_EFFECTS,
  type HeldEffect,
  type HeldEffects,
  type Holder,
} from '../../effects/held';
import type { Battle } from '../battle';
import { BATTLE_EFFECTS } from '../content/effects/index';
import type { Harm } from './harmTypes';
import type { Enemy } from '../units';
import { isEnemy, type Victim } from '../victim';
import type { Blow, Moments } from './effect';
import { BattleQueries, drummersAshore, drummersOf } from './queries';
import { traitsOf } from './stats';

/** A fighter's or a building's own effects, in the order that they act: its kind's first. */
export function effectsOn(holder: Victim): HeldEffects {
  const traits = isEnemy(holder) ? traitsOf(holder.kind) : NO_EFFECTS;
  if (traits.length === 0) return holder.effects;
  return holder.effects.length === 0 ? traits : [...traits, ...holder.effects];
}

const DRUMMED = holding({ drummed: 1 });

/** The effects that an enemy has from those around it. Two drummers do no more than one. */
export function effectsNear(
  battle: Battle,
  enemy: Enemy,
  drummers = drummersAshore(battle),
): HeldEffects {
  return drummersOf(battle, enemy, drummers).length > 0 ? DRUMMED : NO_EFFECTS;
}

/** A holder's effects once it has heard a moment. It is the same list if none wears off then. */
export function effectsAfter({ effects }: Readonly<Holder>, moment: keyof Moments): HeldEffects {
  const lasts = ({ id }: HeldEffect): boolean => !BATTLE_EFFECTS[id]?.until?.includes(moment);
  return effects.every(lasts) ? effects : effects.filter(lasts);
}

/**
 * What a blow comes to: by the effects of its source, the battle, its victim, and the battle again.
 * `onChange` is told of each of the battle's own effects that changes the amount.
 */
export function harmInForce(
  battle: Battle,
  { harm: plain, victim, source }: Blow,
  onChange?: (effect: string) => void,
): Harm {
  let harm = plain;
  const apply = (hook: 'harmDealt' | 'harmTaken', effects: HeldEffects): void => {
    for (const { id, stacks } of effects) {
      const changed = BATTLE_EFFECTS[id]?.[hook]?.(
        { harm, victim, source },
        new BattleQueries(battle),
        stacks,
      );
      if (!changed) continue;
      if (changed.amount !== harm.amount && effects === battle.effects) onChange?.(id);
      harm = changed;
    }
  };
  if (source) apply('harmDealt', effectsOn(source));
  apply('harmDealt', battle.effects);
  apply('harmTaken', effectsOn(victim));
  if (isEnemy(victim)) apply('harmTaken', effectsNear(battle, victim));
  apply('harmTaken', battle.effects);
  return harm;
}

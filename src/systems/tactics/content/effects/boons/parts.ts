import type { Triggers } from '../../../../effects/triggers';
import type { Building } from '../../../building/building';
import type { EffectQueries, EffectRules, Moments, SubjectMoments } from '../../../effects/effect';
import { hasStatus } from '../../../effects/status';
import type { Harm } from '../../../effects/harmTypes';
import type { Enemy } from '../../../units';
import { isBuilding, isEnemy, isHero, type Victim } from '../../../victim';
import type { BuildingKind } from '../../buildings';
import type { Throwable } from '../../throwables';

// What several boons are made of.

type Hit = SubjectMoments['hit'];
type Condition<Moment> = (moment: Moment, queries: EffectQueries) => boolean;

export function isLiveEnemy(victim: Victim): victim is Enemy {
  return isEnemy(victim) && victim.health > 0;
}

export function isUnpinned(enemy: Enemy): boolean {
  return !hasStatus(enemy, 'pinned');
}

/** Acts on an enemy that has lived through a certain sort of blow. */
function onSurvivor(
  when: Condition<Hit>,
  run: (enemy: Enemy, source: Victim, rules: EffectRules) => void,
): Triggers<Moments, EffectRules> {
  return {
    hit: {
      when: (hit, rules) =>
        isLiveEnemy(hit.victim) && !rules.enemyStats(hit.victim).rooted && when(hit, rules),
      run({ subject, victim }, rules) {
        if (isEnemy(victim)) run(victim, subject, rules);
      },
    },
  };
}

export function shovesOn(when: Condition<Hit>, cells: number): Triggers<Moments, EffectRules> {
  return onSurvivor(when, (enemy, source, rules) =>
    rules.shove(
      enemy,
      isBuilding(source) ? rules.nearestPart(source, enemy) : source,
      cells,
      source,
    ),
  );
}

export function lightsOn(when: Condition<Hit>): Triggers<Moments, EffectRules> {
  return onSurvivor(
    (hit, queries) => !hasStatus(hit.victim, 'burning') && when(hit, queries),
    (enemy, _, rules) => rules.applyStatus(enemy, 'burning'),
  );
}

/** Answers an enemy that has struck, from beside it, a certain sort of victim. */
export function onStriker(
  isAnswered: (victim: Victim, queries: EffectQueries) => boolean,
  run: (striker: Enemy, victim: Victim, rules: EffectRules) => void,
): Triggers<Moments, EffectRules> {
  return {
    hit: {
      when: ({ subject, victim, harm }, rules) =>
        harm.cause === 'strike' &&
        isLiveEnemy(subject) &&
        rules.isBeside(subject, victim) &&
        isAnswered(victim, rules),
      run({ subject, victim }, rules) {
        if (isEnemy(subject)) run(subject, victim, rules);
      },
    },
  };
}

export function isRampart(victim: Victim, queries: EffectQueries): victim is Building {
  return isBuilding(victim) && queries.structureOf(victim.kind).rampart === true;
}

/** A hero's blow at arm's length. */
export function isMelee({ cause, missile }: Harm): boolean {
  return cause === 'hero' && missile === undefined;
}

export function isPlainAttack({ subject, harm }: Hit, queries: EffectQueries): boolean {
  return isHero(subject) && harm.action === queries.heroStats(subject).attack;
}

export function isAbility({ subject, harm }: Hit, queries: EffectQueries): boolean {
  return (
    isHero(subject) && queries.heroStats(subject).abilities.some((each) => each === harm.action)
  );
}

/** The first hero gets one each dusk, unless it has one left. */
export function suppliesAtDusk(throwable: Throwable): Triggers<Moments, EffectRules> {
  return {
    dusk: {
      when: ({ subject }, { battle }) =>
        isHero(subject) && subject === battle.heroes[0] && subject.throwables[throwable] === 0,
      run({ subject }, rules) {
        if (isHero(subject)) rules.give(subject, throwable);
      },
    },
  };
}

/** For a boon that is all modifiers: shows its icon when one of a kind fires. */
export function showsOnShotOf(kind: BuildingKind): Triggers<Moments, EffectRules> {
  return { fired: { when: ({ subject }) => subject.kind === kind } };
}

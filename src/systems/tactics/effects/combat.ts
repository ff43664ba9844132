import type { Point } from '../../core/point';
import type { Battle } from '../battle';
import type { PatchKind } from '../content/patches';
import type { Events } from '../events';
import type { Enemy } from '../units';
import type { Victim } from '../victim';
import type { ClockMoment, SubjectMoments } from './effect';

/**
 * A battle, for rules that can set off effects. Effects call those rules in turn, so the rules reach
 * them through this and not by an import. `createCombat` makes one.
 */
export interface Combat {
  readonly battle: Battle;
  readonly events: Events;
  fire<Name extends keyof SubjectMoments>(name: Name, moment: SubjectMoments[Name]): void;
  fireForAll(name: ClockMoment): void;
  // Harm, shoves and the ground each lead to the others.
  cover(kind: PatchKind, cells: readonly Point[]): void;
  shove(enemy: Enemy, from: Point, cells: number, source?: Victim): void;
}

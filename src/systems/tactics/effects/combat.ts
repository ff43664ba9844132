import type { Battle } from '../battle';
import type { Events } from '../events';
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
}

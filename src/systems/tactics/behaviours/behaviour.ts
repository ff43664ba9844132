import type { Machine } from '../../core/stateMachine';
import type { IdleReason, Friend } from '../units';
import type { Listener } from './listener';

/** A job that a unit could start now. */
export interface Offer<Memory> {
  readonly memory: Memory;
  /** How far away it is. The nearest unit gets the first choice. */
  readonly cost: number;
  readonly claim?: number;
}

/** A plug-in for friends. The job policy knows behaviours by this alone. */
export interface Behaviour<State extends string = string, Memory = unknown> {
  readonly machine: Machine<State, Memory, Listener>;
  readonly roles: readonly Friend['role'][];
  /** A unit leaves a job that it chose for itself for any that is more urgent. */
  readonly urgency: number;
  /** False if `seek` would give nothing to anyone. One unit is asked for all, to spare a crowd the search. */
  readonly isCalledFor?: (unit: Listener) => boolean;
  /** The job that this unit would take by itself, or why there is none. */
  readonly seek?: (unit: Listener) => Offer<Memory> | IdleReason | undefined;
  /** The job of working on a thing that the player has pointed at, if it is this behaviour's sort. */
  readonly obey?: (unit: Listener, target: number) => Offer<Memory> | undefined;
}

export const URGENCY = { none: 0, chore: 1, upkeep: 2, project: 3, order: 4, survival: 5 };

/** Checks a behaviour against its own states and memory, then hides them from everyone else. */
export function defineBehaviour<State extends string, Memory>(
  behaviour: Behaviour<State, Memory>,
): Behaviour {
  return behaviour as unknown as Behaviour;
}

import {
  startMachine,
  tickMachine,
  type Machine,
  type MachineInstance,
  type MachineState,
  type Transition,
} from '../../core/stateMachine';
import type { Activity } from '../units';
import type { Legs, Listener, WalkGoal } from './listener';

type State = 'planning' | 'turning' | 'walking' | 'arrived' | 'blocked';

export type Walk = MachineInstance<State, WalkGoal>;

/** The sharpest bend that is taken without stopping. */
const GENTLE_BEND = 45;

const isAtEnd = (unit: Legs): boolean => !unit.isStepping() && !unit.ahead();
/** The way is checked between steps, as nothing can be done about it during one. */
const isBarred = (unit: Legs): boolean => !unit.isStepping() && unit.ahead()?.open === false;
const turnNeeded = (unit: Legs): number => Math.abs(unit.ahead()?.turn ?? 0);

/** Finds a path, turns toward it, and follows it. The other behaviours contain this machine. */
const walk: Machine<State, WalkGoal, Legs> = {
  start: 'planning',
  states: {
    planning: {
      transitions: [
        { to: 'turning', when: (unit, goal) => unit.planPath(goal) },
        { to: 'blocked' },
      ],
    },
    turning: {
      action(unit) {
        if (!unit.isStepping()) unit.turnAhead();
      },
      transitions: [
        { to: 'planning', when: isBarred },
        { to: 'walking', when: (unit) => turnNeeded(unit) === 0 },
      ],
    },
    walking: {
      action(unit) {
        if (!unit.isStepping()) unit.stepAhead();
      },
      transitions: [
        { to: 'arrived', when: isAtEnd },
        { to: 'planning', when: isBarred },
        { to: 'turning', when: (unit) => !unit.isStepping() && turnNeeded(unit) > GENTLE_BEND },
      ],
    },
    arrived: {},
    blocked: {},
  },
};

export function walkTo(goal: WalkGoal): Walk {
  return startMachine(walk, goal);
}

export const hasArrived = (_unit: Listener, memory: { walk: Walk }): boolean =>
  memory.walk.state === 'arrived';

export const isBlocked = (_unit: Listener, memory: { walk: Walk }): boolean =>
  memory.walk.state === 'blocked';

/** A state of another machine that runs the walk in its memory until a transition takes it away. */
export function walking<Outer extends string, Memory extends { walk: Walk }>(
  activity: Activity | ((memory: Memory) => Activity),
  transitions: readonly Transition<Outer, Memory, Listener>[],
): MachineState<Outer, Memory, Listener> {
  return {
    action(unit, memory) {
      unit.show(typeof activity === 'function' ? activity(memory) : activity);
      tickMachine(walk, memory.walk, unit);
    },
    transitions,
  };
}

export interface Transition<State extends string, Memory, World> {
  readonly to: State;
  /** Left out, it always holds. */
  readonly when?: (world: World, memory: Memory) => boolean;
  readonly action?: (world: World, memory: Memory) => void;
}

/** A state with no transitions is an end. */
export interface MachineState<State extends string, Memory, World> {
  readonly action?: (world: World, memory: Memory) => void;
  readonly transitions?: readonly Transition<State, Memory, World>[];
}

/** Only a description: one machine serves every unit, each with a `MachineInstance` of its own. */
export interface Machine<State extends string, Memory, World> {
  readonly start: State;
  readonly states: Readonly<Record<State, MachineState<State, Memory, World>>>;
}

/** A machine in mid-course, as plain data. One machine contains another by remembering its run. */
export interface MachineInstance<State extends string, Memory> {
  state: State;
  memory: Memory;
}

/** Enough to cross any machine in a tick, and few enough that a circle of guards cannot hang. */
const MOST_TRANSITIONS_A_TICK = 6;

export function startMachine<State extends string, Memory, World>(
  machine: Machine<State, Memory, World>,
  memory: Memory,
): MachineInstance<State, Memory> {
  return { state: machine.start, memory };
}

/** Follows the first transition that holds, again and again, then does the state's action. */
export function tickMachine<State extends string, Memory, World>(
  machine: Machine<State, Memory, World>,
  run: MachineInstance<State, Memory>,
  world: World,
): void {
  for (let taken = 0; taken < MOST_TRANSITIONS_A_TICK; taken++) {
    const transition = machine.states[run.state].transitions?.find(
      ({ when }) => when?.(world, run.memory) ?? true,
    );
    if (!transition) break;
    transition.action?.(world, run.memory);
    run.state = transition.to;
  }
  machine.states[run.state].action?.(world, run.memory);
}

export function hasEnded<State extends string, Memory, World>(
  machine: Machine<State, Memory, World>,
  run: MachineInstance<State, Memory>,
): boolean {
  return machine.states[run.state].transitions === undefined;
}

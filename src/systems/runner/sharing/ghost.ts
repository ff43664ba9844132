import type { Kit } from '../content/kit';
import type { Command } from '../hero/body';
import { createRun } from '../run';
import type { Run } from '../run';
import { stepRun } from '../stepRun';
import type { RecordedInput } from './recording';

/** An earlier run, played again by the same rules on a track of its own. */
export interface Ghost {
  run: Run;
  inputs: readonly RecordedInput[];
  given: number;
}

export function createGhost(seed: string, inputs: readonly RecordedInput[], kit?: Kit): Ghost {
  return { run: createRun(seed, kit), inputs, given: 0 };
}

export function stepGhost(ghost: Ghost): void {
  const commands: Command[] = [];
  let input = ghost.inputs[ghost.given];
  for (; input?.tick === ghost.run.tick; input = ghost.inputs[++ghost.given]) {
    commands.push(input.command);
  }
  stepRun(ghost.run, commands);
}

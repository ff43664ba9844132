import { isKnownVersion } from '../../catalog/version';
import type { RunEvent } from '../events';
import type { RunInput } from '../hero/body';
import { createRun, type Run } from '../run';
import { stepRun } from '../stepRun';
import type { RunRecord } from './challenge';
import { decodeKit } from './kitCode';
import { decodeInputs, MOST_RECORDED_INPUTS, type RecordedInput } from './recording';

/** An earlier run, played again by the same rules on a track of its own. */
export interface Ghost {
  run: Run;
  inputs: readonly RecordedInput[];
  given: number;
}

/** Returns nothing if this release cannot replay the record. */
export function createGhost({
  seed,
  rules,
  inputs: text,
  kit: code,
}: RunRecord): Ghost | undefined {
  const [inputs, kit] = [decodeInputs(text), decodeKit(code)];
  if (!inputs || !kit || !isKnownVersion(rules)) return undefined;
  return { run: createRun(seed, kit, null, rules), inputs, given: 0 };
}

/** Its recording was full before its run ended, and it has given the last of it. What it did next is not known. */
export function hasRunOut({ inputs, given }: Ghost): boolean {
  return inputs.length >= MOST_RECORDED_INPUTS && given === inputs.length;
}

export function stepGhost(ghost: Ghost): RunEvent[] {
  if (hasRunOut(ghost)) return [];
  const commands: RunInput[] = [];
  let input = ghost.inputs[ghost.given];
  for (; input?.tick === ghost.run.tick; input = ghost.inputs[++ghost.given]) {
    commands.push(input.command);
  }
  return stepRun(ghost.run, commands);
}

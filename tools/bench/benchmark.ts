import { itemAt } from '../../src/systems/core/lists';

/** A measured figure beside its target. */
export interface Verdict {
  readonly what: string;
  readonly measured: string;
  readonly target: string;
  readonly holds: boolean;
}

export interface Report {
  /** The detail, as a table by row name. */
  readonly rows: Record<string, object>;
  readonly verdicts: readonly Verdict[];
  /** What `--json` prints. */
  readonly json: object;
}

export function printVerdicts(verdicts: readonly Verdict[]): void {
  console.table(Object.fromEntries(verdicts.map(({ what, ...rest }) => [what, rest])));
}

/** Runs one benchmark as a command. It fails only if it could not measure: `npm run bench` judges. */
export async function runCommand(
  usage: string,
  measure: () => Report | Promise<Report>,
): Promise<void> {
  try {
    const { rows, verdicts, json } = await measure();
    if (process.argv.includes('--json')) {
      console.log(JSON.stringify({ ...json, verdicts }));
    } else {
      console.table(rows);
      printVerdicts(verdicts);
    }
  } catch (error) {
    console.error(`${error instanceof Error ? error.message : String(error)}\nUsage: ${usage}`);
    process.exitCode = 1;
  }
}

/** Milliseconds of this process's CPU time, which other work on the machine barely moves. */
export function cpuTime(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** The same work is done in each round, so its least time is its cost without interruptions. */
export function leastTimes(rounds: readonly (readonly number[])[]): number[] {
  return itemAt(rounds, 0).map((_, step) =>
    Math.min(...rounds.map((times) => itemAt(times, step))),
  );
}

export function rounded(value: number): number {
  return Number(value.toPrecision(3));
}

/** The value that this share of the others lie below. */
export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return itemAt(sorted, Math.min(values.length - 1, Math.floor(values.length * share)));
}

export function atMost(what: string, value: number, most: number, unit = ''): Verdict {
  const measured = `${rounded(value)}${unit}`;
  return { what, measured, target: `at most ${most}${unit}`, holds: value <= most };
}

export function atLeast(what: string, value: number, least: number, unit = ''): Verdict {
  const measured = `${rounded(value)}${unit}`;
  return { what, measured, target: `at least ${least}${unit}`, holds: value >= least };
}

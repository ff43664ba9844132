import { MapProblem } from './MapProblem';
import type { Problem } from './problemCodes';
import { excerpt } from './wording';

const MOST_LISTED = 100;

/** The same for two problems that would read the same. Text is cut, as a name may be megabytes long. */
export function keyOf(problem: object): string {
  return JSON.stringify(problem, (name, value: unknown) =>
    typeof value === 'string' && name !== 'file' ? excerpt(value) : value,
  );
}

/** Gathers what is wrong with one map, so that its maker hears of everything at once. */
export class Problems {
  private readonly found = new Map<string, Problem>();

  constructor(private readonly file: string) {}

  get all(): Problem[] {
    const listed = [...this.found.values()].slice(0, MOST_LISTED);
    const count = this.found.size - listed.length;
    return count > 0 ? [...listed, { code: 'moreProblems', count, file: this.file }] : listed;
  }

  add(problem: Problem, file = this.file): void {
    const placed = { ...problem, file };
    this.found.set(keyOf(placed), placed);
  }

  /** Runs a step that may stop at a `MapProblem`, which is then recorded against `file`. */
  async attempt<T>(step: () => T | Promise<T>, file = this.file): Promise<T | undefined> {
    try {
      return await step();
    } catch (error) {
      if (!(error instanceof MapProblem)) throw error;
      for (const problem of error.problems) this.add(problem, file);
      return undefined;
    }
  }
}

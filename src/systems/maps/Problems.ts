import { MapProblem } from './MapProblem';
import { oneLine } from './wording';

const MOST_LISTED = 100;
const LONGEST_FILE_NAME = 80;

export function problemIn(file: string, text: string): string {
  return `${oneLine(file, LONGEST_FILE_NAME)}: ${text}`;
}

/** Gathers what is wrong with one map, so that its maker hears of everything at once. */
export class Problems {
  private readonly found = new Set<string>();

  constructor(private readonly file: string) {}

  get all(): string[] {
    const listed = [...this.found].slice(0, MOST_LISTED);
    const more = this.found.size - listed.length;
    return more > 0 ? [...listed, problemIn(this.file, `And ${more} more problems.`)] : listed;
  }

  add(text: string): void {
    this.found.add(problemIn(this.file, text));
  }

  /** Runs a step that may stop at a `MapProblem`, which is then laid at the door of `file`. */
  async attempt<T>(step: () => T | Promise<T>, file = this.file): Promise<T | undefined> {
    try {
      return await step();
    } catch (error) {
      if (!(error instanceof MapProblem)) throw error;
      for (const text of error.problems) this.found.add(problemIn(file, text));
      return undefined;
    }
  }
}

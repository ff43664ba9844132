import type { Problem } from './problemCodes';

/** Thrown when a map cannot be read any further, or cannot be played. */
export class MapProblem extends Error {
  override readonly name = 'MapProblem';
  readonly problems: readonly Problem[];

  constructor(...problems: Problem[]) {
    super(problems.map(({ file, code }) => (file ? `${file}: ${code}` : code)).join('\n'));
    this.problems = problems;
  }
}

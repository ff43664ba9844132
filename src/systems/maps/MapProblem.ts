/** What is wrong with a map, in words for whoever made it. */
export class MapProblem extends Error {
  override readonly name = 'MapProblem';
  readonly problems: readonly string[];

  constructor(...problems: string[]) {
    super(problems.join('\n'));
    this.problems = problems;
  }
}

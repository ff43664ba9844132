import type { MapReport } from '../../systems/maps/checkMap';
import type { Mission } from '../../systems/tactics/mission';
import type { Mark } from '../chart/MapChart';
import { describeProblem } from '../wording/mapProblems';

export interface NumberedProblems {
  readonly mission?: Mission;
  readonly lines: readonly { readonly number: number; readonly text: string }[];
  readonly marks: readonly Mark[];
}

/** Numbers the problems of several maps straight through. One in a file that they share is listed once. */
export function numberProblems(reports: readonly MapReport[]): NumberedProblems[] {
  const listed = new Set<string>();
  return reports.flatMap(({ mission, problems, origin = { x: 0, y: 0 } }) => {
    const lines = problems.flatMap((problem) => {
      const text = describeProblem(problem);
      return listed.has(text) ? [] : { number: listed.add(text).size, text, cell: problem.cell };
    });
    const marks = lines.flatMap(({ number, cell }) =>
      cell ? { number, cell: { x: cell.x - origin.x, y: cell.y - origin.y } } : [],
    );
    return lines.length > 0 ? { mission, lines, marks } : [];
  });
}

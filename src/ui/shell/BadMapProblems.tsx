import type { JSX } from 'preact';
import type { Problem } from '../../systems/maps/problemCodes';
import { describeProblem } from '../wording/mapProblems';

/** Apart from the loading screen, so that its words are no part of the first download. */
export function BadMapProblems({ problems }: { problems: readonly Problem[] }): JSX.Element {
  return <p>{problems.map(describeProblem).join(' ')}</p>;
}

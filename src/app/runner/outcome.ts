import type { RunRecord } from '../../systems/runner/sharing/challenge';

export type Verdict = 'won' | 'tied' | 'lost';

export interface Outcome {
  readonly isNewBest: boolean;
  /** Set if the run was a race. */
  readonly verdict?: Verdict;
}

export function verdictOn({ points }: RunRecord, rival: RunRecord): Verdict {
  if (points === rival.points) return 'tied';
  return points > rival.points ? 'won' : 'lost';
}

/** A race is judged as a race: a best of one's own does not make up for losing it. */
export function isCelebrated({ isNewBest, verdict }: Outcome): boolean {
  return verdict ? verdict === 'won' : isNewBest;
}

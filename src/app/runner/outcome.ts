export type Verdict = 'won' | 'tied' | 'lost';

export interface Outcome {
  readonly isNewBest: boolean;
  /** Set if the run was a race. */
  readonly verdict?: Verdict;
}

export function verdictOn({ points }: { points: number }, rival: { points: number }): Verdict {
  if (points === rival.points) return 'tied';
  return points > rival.points ? 'won' : 'lost';
}

/** In a race only a win is celebrated, even if a loss set a personal best. */
export function isCelebrated({ isNewBest, verdict }: Outcome): boolean {
  return verdict ? verdict === 'won' : isNewBest;
}

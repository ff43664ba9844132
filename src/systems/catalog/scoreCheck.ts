/** What a replay says of a score that a link claims. */
export interface ScoreCheck {
  /**
   * `wrong`: its orders give another score. `illegal`: the rules refuse them, or they stop short.
   * `otherRules`: this release cannot replay them. `tooLong`: only the first part was recorded.
   */
  readonly verdict: 'right' | 'wrong' | 'illegal' | 'otherRules' | 'tooLong';
  /** What the orders give, as far as they go. Null where they could not be replayed. */
  readonly score: number | null;
}

/** The score to go by: the claim only where nothing better is known. */
export function scoreToBeat(claimed: number, { verdict, score }: ScoreCheck): number {
  return verdict === 'otherRules' || verdict === 'tooLong' ? claimed : (score ?? 0);
}

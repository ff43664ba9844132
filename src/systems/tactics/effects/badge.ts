/** The extra trait of an elite. Their order is part of what a seed means. */
export const BADGE_KINDS = ['armoured', 'swift', 'rallying'] as const;

export type Badge = (typeof BADGE_KINDS)[number];

export interface Elite {
  readonly badge: Badge;
  /** From 1. */
  readonly rank: number;
}

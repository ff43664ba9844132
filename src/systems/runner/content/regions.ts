export const REGIONS = ['meadow', 'canyon', 'frost'] as const;

export type Region = (typeof REGIONS)[number];

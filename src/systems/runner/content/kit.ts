export const RUNNERS = ['knight', 'ranger', 'warden'] as const;
export type Runner = (typeof RUNNERS)[number];

export type RunnerUpgrade = 'magnet' | 'shield' | 'double' | 'flair' | 'headStart';

/** Who runs, and the level of each upgrade bought, from 0 to 3. */
export interface Kit {
  readonly runner: Runner;
  readonly upgrades: Readonly<Partial<Record<RunnerUpgrade, number>>>;
}

/** What daily and shared runs use, so that their scores compare. */
export const PLAIN_KIT: Kit = { runner: 'knight', upgrades: {} };

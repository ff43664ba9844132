import { itemAt } from '../../core/lists';
import type { Answer } from './hazards';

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

/** What each upgrade gives at levels 0 to 3. */
export const UPGRADE_AMOUNTS: Readonly<Record<RunnerUpgrade, readonly number[]>> = {
  /** Seconds that these three power-ups last. */
  magnet: [12, 16, 20, 25],
  shield: [20, 26, 32, 40],
  double: [15, 19, 24, 30],
  /** Seconds in which the multiplier fades by a step. */
  flair: [4, 5, 6, 8],
  /** Segments, of about 100 m each, that an endless run opens by dashing through. */
  headStart: [0, 1, 2, 3],
};

/** A strike that does more than the sword's. It only ever clears the road, so tracks stay fair. */
interface Perk {
  /** Metres. */
  readonly reach: number;
  readonly fells: (hazard: { answer: Answer; zombie?: true }) => boolean;
}

export const PERKS: Readonly<Partial<Record<Runner, Perk>>> = {
  ranger: { reach: 9.6, fells: ({ zombie }) => zombie === true },
  warden: { reach: 3.2, fells: ({ answer }) => answer === 'dodge' },
};

export function amountOf({ upgrades }: Kit, upgrade: RunnerUpgrade): number {
  return itemAt(UPGRADE_AMOUNTS[upgrade], upgrades[upgrade] ?? 0);
}

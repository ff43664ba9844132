import type { Pace } from '../mission';

interface DifficultyDef {
  /** The size of each wave, as a percentage of the map's. In a brisk battle each enemy counts for more. */
  readonly wavePercent: Readonly<Record<Pace, number>>;
  /** Taken from each of the map's elites. One that has none left is an elite no more. */
  readonly ranksOff: number;
  readonly daySeconds: number;
}

export const DIFFICULTIES = {
  easy: { wavePercent: { classic: 65, brisk: 65 }, ranksOff: 1, daySeconds: 110 },
  normal: { wavePercent: { classic: 100, brisk: 100 }, ranksOff: 0, daySeconds: 90 },
  hard: { wavePercent: { classic: 125, brisk: 107 }, ranksOff: 0, daySeconds: 80 },
} as const satisfies Record<string, DifficultyDef>;

export type Difficulty = keyof typeof DIFFICULTIES;

interface DifficultyDef {
  /** The size of each wave, as a percentage of the map's. */
  readonly wavePercent: number;
  /** Taken from each of the map's elites. One that has none left is an elite no more. */
  readonly ranksOff: number;
  readonly daySeconds: number;
}

export const DIFFICULTIES = {
  easy: { wavePercent: 65, ranksOff: 1, daySeconds: 110 },
  normal: { wavePercent: 100, ranksOff: 0, daySeconds: 90 },
  hard: { wavePercent: 125, ranksOff: 0, daySeconds: 80 },
} as const satisfies Record<string, DifficultyDef>;

export type Difficulty = keyof typeof DIFFICULTIES;

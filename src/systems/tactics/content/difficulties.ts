interface DifficultyDef {
  /** The size of each wave, as a percentage of the map's. */
  readonly wavePercent: number;
  readonly daySeconds: number;
}

export const DIFFICULTIES = {
  easy: { wavePercent: 65, daySeconds: 110 },
  normal: { wavePercent: 100, daySeconds: 90 },
  hard: { wavePercent: 125, daySeconds: 80 },
} as const satisfies Record<string, DifficultyDef>;

export type Difficulty = keyof typeof DIFFICULTIES;

const nights = (count: number): string => `${count} ${count === 1 ? 'night' : 'nights'}`;

export const skirmish = {
  title: 'Skirmish',
  seed: 'Seed',
  another: 'Another island',
  chart: (name: string): string => `A chart of ${name}`,
  size: 'Size',
  sizes: { small: 'Small', medium: 'Medium', large: 'Large' },
  region: 'Region',
  regions: { meadow: 'Meadow', canyon: 'Canyon', frost: 'Frost' },
  challenge: 'Difficulty',
  challenges: { peaceful: 'Peaceful', easy: 'Easy', normal: 'Normal', hard: 'Hard' },
  peaceNote: 'No horde, and plenty to build with',
  endlessNote: 'Every night is worse than the last',
  best: (count: number): string => `Best: ${nights(count)}`,
  back: 'Back',
  play: 'Set sail',
  export: 'Export',
  exportAs: 'Export as a Tiled map',
  exportFailed: 'The map could not be saved, as its tilesets did not download. Try again.',

  share: 'Share this island',
  shareBriefly: 'Share',
  shareText: (name: string, held: number): string =>
    held > 0
      ? `I held ${name} for ${nights(held)} in Duskward. Can you beat that?`
      : `Come ashore on ${name} in Duskward.`,

  atPeace: 'At peace',
  peaceBanner: 'No night will fall: build as you please',
  endlessBanner: 'Hold the keep for as many nights as you can',
  nightsHeld: 'Nights held',
  bestOn: (difficulty: string): string => `Best on ${difficulty}`,
  newBest: 'A new best!',
} as const;

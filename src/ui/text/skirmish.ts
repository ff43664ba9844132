export const skirmish = {
  atPeace: 'At peace',
  peaceBanner: 'No night will fall: build as you please',
  endlessBanner: 'Hold the keep for as many nights as you can',
} as const;

export const settings = {
  title: 'Settings',
  pages: { sound: 'Sound', screen: 'Screen', comfort: 'Comfort', keys: 'Keys', save: 'Save' },

  music: 'Music',
  effects: 'Effects',
  quieter: (what: string): string => `${what} quieter`,
  louder: (what: string): string => `${what} louder`,
  vibration: 'Vibration',
  silentSwitch: 'No sound on an iPhone or iPad? The silent switch mutes the game too.',

  interfaceSize: 'Interface',
  sizes: { small: 'Small', normal: 'Usual', large: 'Large' },
  quality: 'Graphics',
  qualities: { auto: 'Auto', high: 'High', low: 'Low' },
  reducedMotion: 'Reduced motion',
  motions: { auto: 'Auto', on: 'On', off: 'Off' },
  fullScreen: 'Full screen',

  leftHanded: 'Left-handed',
  runnerButtons: 'Runner buttons',
  slowRunner: 'Slower runner',
  slowRunnerDetail: (percent: number): string => `${percent}% speed. Scores are marked.`,
  keepAwake: 'Keep the screen on',
} as const;

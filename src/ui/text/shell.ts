import type { Notice } from '../../app/App';

export const shell = {
  name: 'Duskward',
  tagline: 'Run the road by day. Hold the fort at night.',
  run: 'Run the road',
  runHint: 'Endless runner',
  fort: 'Hold the fort',
  fortHint: 'Build and battle',

  pause: 'Pause',
  paused: 'Paused',
  resume: 'Resume',
  restart: 'Restart',
  toTitle: 'Title screen',
  close: 'Close',
  linkCopied: 'Link copied. Send it to a friend!',
  copyLink: 'Copy this link for a friend:',
  ownMaps: 'Your maps',

  loading: 'Loading',
  downloadFailed: 'The download failed',
  downloadFailedDetail: (file: string): string =>
    `Part of the game (${file}) did not arrive. Check your connection.`,
  badMap: 'This map cannot be played',
  retry: 'Try again',
  noWebGL: 'Duskward needs WebGL',
  noWebGLDetail:
    'This browser has WebGL turned off or missing. Turn on graphics acceleration in its settings, or try another browser.',
  crashed: 'Something went wrong',
  crashedDetail: 'The game met an error and had to stop. Your saved progress is kept.',
  updateReady: 'A new version is ready.',
  updateHeld: 'Duskward is being played in another tab. Close that one first.',
  update: 'Update',
  graphicsLost: 'The browser took the graphics away. The game is paused until they are back.',

  notices: {
    padLost: 'The gamepad was disconnected. The game will wait for you.',
    unknownMap: 'This address names a map that the game does not have, so here is the first.',
    unknownRoad: 'This address names a road that the game does not have, so here is the first.',
    unknownOwnMap:
      'This address names an imported map that is not on this device, so here is the first mission.',
    unknownDifficulty:
      'This address names no known difficulty (easy, normal, hard), so it is normal.',
    unknownSize: 'This address names no known size (small, medium, large), so the seed picks one.',
    unknownRegion:
      'This address names no known region (meadow, canyon, frost), so the seed picks one.',
    battleDamaged: 'That saved battle is damaged, so the mission starts afresh.',
    battleElsewhere:
      'This battle has been played on or erased in another tab, so it is no longer saved from here. Reload to catch up.',
    saveNotStored: 'Progress is not being saved: this browser’s storage is blocked or full.',
    saveNewer:
      'Your save is from a newer Duskward, so it is left as it is and nothing new is saved. Reload to update.',
    saveRestored: 'Your save was damaged, so its backup was loaded.',
    saveLost: 'Your save was damaged and has no backup. It is kept aside, and a new one begins.',
  } satisfies Record<Notice, string>,
} as const;

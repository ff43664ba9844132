import { notices } from './notices';

const megabytes = (bytes: number): string => `${Math.max(0.1, bytes / 1e6).toFixed(1)} MB`;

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
  offline: {
    download: 'Download for offline',
    notNow: 'Not now',
    size: (bytes: number): string => `(${megabytes(bytes)})`,
    downloading: (bytes: number): string => `Downloading: ${megabytes(bytes)} to go`,
    stopped: (bytes: number): string => `Stopped with ${megabytes(bytes)} to go`,
    whole: 'Ready to play offline',
  },
  graphicsLost: 'The browser took the graphics away. The game is paused until they are back.',
  graphicsStillLost: 'The browser took the graphics away, and has not given them back.',
  reload: 'Reload',

  notices,
} as const;

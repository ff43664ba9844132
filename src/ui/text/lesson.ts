import type { Actions } from '../../app/controls/actions';
import type { Pointer } from '../../app/tactics/Tutorial';

type Verb = 'Tap' | 'Click';
/** Names an action's key, or with `cursor` whatever moves the cell cursor. */
type KeyOf = (action: Actions['tactics'] | 'cursor' | 'hero') => string;

export const lesson = {
  verbs: { touch: 'Tap', mouse: 'Click' },
  gotIt: 'Got it',
  dismiss: 'Hide these tips',
  bringBack: 'Show the tips',
  cues: {
    select: (verb) => `${verb} your hero`,
    walk: (verb) => `${verb} here to send your knight`,
    openTray: (verb) => `${verb} Build: they come at night`,
    pickTower: (verb) => `They come at night: ${verb.toLowerCase()} the archer tower`,
    build: (verb) => `${verb} here, near the horde’s red route`,
    placeHere: (verb) => `${verb} to build it`,
    rising: () => 'Your workers will build it',
    unpause: (verb) => `${verb} to let the day go on`,
    callNight: (verb) => `Build more, or ${verb.toLowerCase()} to call the night`,
    mark: () => 'Stripes: an enemy will strike here',
    move: (verb) => `${verb} a lit cell to close in`,
    attack: (verb) => `${verb} it to attack`,
    confirm: (verb) => `Happy with that? ${verb} to do it`,
    endTurn: (verb) => `${verb} End turn: towers fire, then they strike`,
    undo: (verb) => `Second thoughts? ${verb} to undo`,
  } satisfies Record<Pointer['cue'], (verb: Verb) => string>,
  /** For the keys alone, and the gamepad. */
  keyCues: {
    select: (key) => `Press ${key('hero')} for your hero`,
    walk: (key) => `${key('cursor')} to here, then ${key('activate')} to send your knight`,
    openTray: (key) => `Press ${key('build')} to build: they come at night`,
    pickTower: (key) => `Go to the archer tower and press ${key('activate')}`,
    build: (key) => `Move it here, near the horde’s route, and press ${key('activate')}`,
    placeHere: (key) => `Press ${key('activate')} to build it`,
    rising: () => 'Your workers will build it',
    unpause: (key) => `Press ${key('pause')} to let the day go on`,
    callNight: (key) => `Build more, or press ${key('callNight')} to call the night`,
    mark: () => 'Stripes: an enemy will strike here',
    move: (key) => `Press ${key('activate')} on a lit cell to close in`,
    attack: (key) => `Press ${key('nextTarget')} to find it, then ${key('activate')} to attack`,
    confirm: (key) => `Happy with that? Press ${key('activate')}`,
    endTurn: (key) => `Press ${key('endTurn')} to end the turn: towers fire, then they strike`,
    undo: (key) => `Second thoughts? Press ${key('undo')} to undo`,
  } satisfies Record<Pointer['cue'], (key: KeyOf) => string>,
} as const;

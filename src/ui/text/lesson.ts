import type { Pointer } from '../../app/tactics/Lesson';

type Verb = 'Tap' | 'Click';

export const lesson = {
  verbs: { touch: 'Tap', mouse: 'Click' },
  gotIt: 'Got it',
  dismiss: 'Hide these tips',
  cues: {
    select: (verb) => `${verb} your hero`,
    walk: (verb) => `${verb} here to send your knight`,
    openTray: (verb) => `${verb} Build: they come at night`,
    pickTower: (verb) => `${verb} the archer tower`,
    build: (verb) => `${verb} here, near the horde’s red route`,
    placeHere: (verb) => `${verb} to build it`,
    rising: () => 'Your workers will build it',
    callNight: (verb) => `Build more, or ${verb.toLowerCase()} to call the night`,
    mark: () => 'Marked in red: an enemy will strike here',
    move: (verb) => `${verb} a blue cell to close in`,
    attack: (verb) => `${verb} it to attack`,
    confirm: (verb) => `Happy with that? ${verb} to do it`,
    endTurn: (verb) => `${verb} End turn: towers fire, then they strike`,
    undo: (verb) => `Second thoughts? ${verb} to undo`,
  } satisfies Record<Pointer['cue'], (verb: Verb) => string>,
} as const;

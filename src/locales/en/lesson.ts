import type { Pointer } from '../../app/tactics/Tutorial';

export const lesson = {
  gotIt: 'Got it',
  dismiss: 'Hide these tips',
  bringBack: 'Show the tips',
  cues: {
    select: '{device, select, touch {Tap your hero} other {Click your hero}}',
    walk: '{device, select, touch {Tap here to send your knight} other {Click here to send your knight}}',
    openTray:
      '{device, select, touch {Tap Build: they come at night} other {Click Build: they come at night}}',
    pickTower:
      '{device, select, touch {They come at night: tap the archer tower} other {They come at night: click the archer tower}}',
    build:
      '{device, select, touch {Tap here, near the horde’s red route} other {Click here, near the horde’s red route}}',
    placeHere: '{device, select, touch {Tap to build it} other {Click to build it}}',
    rising: 'Your workers will build it',
    unpause:
      '{device, select, touch {Tap to let the day go on} other {Click to let the day go on}}',
    callNight:
      '{device, select, touch {Build more, or tap to call the night} other {Build more, or click to call the night}}',
    mark: 'Red arrows: they will strike this cell',
    move: '{device, select, touch {Tap a lit cell to close in} other {Click a lit cell to close in}}',
    attack: '{device, select, touch {Tap it to attack} other {Click it to attack}}',
    confirm:
      '{device, select, touch {Happy with that? Tap to do it} other {Happy with that? Click to do it}}',
    endTurn:
      '{device, select, touch {Tap End turn: towers fire, then they strike} other {Click End turn: towers fire, then they strike}}',
    undo: '{device, select, touch {Second thoughts? Tap to undo} other {Second thoughts? Click to undo}}',
  } satisfies Record<Pointer['cue'], unknown>,
  /** For the keys alone, and the gamepad. */
  keyCues: {
    select: 'Press {hero} for your hero',
    walk: '{cursor} to here, then {activate} to send your knight',
    openTray: 'Press {build} to build: they come at night',
    pickTower: 'Go to the archer tower and press {activate}',
    build: 'Move it here, near the horde’s route, and press {activate}',
    placeHere: 'Press {activate} to build it',
    rising: 'Your workers will build it',
    unpause: 'Press {pause} to let the day go on',
    callNight: 'Build more, or press {callNight} to call the night',
    mark: 'Red arrows: they will strike this cell',
    move: 'Press {activate} on a lit cell to close in',
    attack: 'Press {nextTarget} to find it, then {activate} to attack',
    confirm: 'Happy with that? Press {activate}',
    endTurn: 'Press {endTurn} to end the turn: towers fire, then they strike',
    undo: 'Second thoughts? Press {undo} to undo',
  } satisfies Record<Pointer['cue'], unknown>,
} as const;

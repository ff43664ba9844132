import type { MissionId } from '../../systems/maps/missions';
import type { Refusal } from '../../systems/tactics/commands/command';
import type { Difficulty } from '../../systems/tactics/content/difficulties';
import type { Edge, HarmCause } from '../../systems/tactics/events';
import type { Load } from '../../systems/tactics/movement/load';
import type { Activity } from '../../systems/tactics/units';
import { almanac } from './almanac';

const count = (amount: number, noun: string): string =>
  `${amount} ${noun}${amount === 1 ? '' : 's'}`;

export const tactics = {
  ...almanac,

  wood: 'Wood',
  stone: 'Stone',
  gems: 'Gems',
  health: 'Health',
  speed: 'Cells a turn',
  load: 'Load',
  damage: 'Damage',
  workers: 'Workers',
  menu: 'Menu',
  help: 'How to play',
  day: (day: number, days?: number): string => (days ? `Day ${day}/${days}` : `Day ${day}`),
  night: (night: number, nights?: number): string =>
    nights ? `Night ${night}/${nights}` : `Night ${night}`,
  round: (round: number, last?: number): string =>
    last ? `Round ${round}/${last}` : `Round ${round}`,
  gameSpeed: (speed: number): string => `Speed ${speed}×`,
  turnView: 'Turn the view',
  queue: 'Queue waypoints',
  undo: 'Undo',
  build: 'Build',
  endTurn: 'End turn',
  hurry: 'Hurry',
  draw: 'Draw',
  sheathe: 'Sheathe',
  attack: 'Attack',
  lift: 'Lift',
  drop: 'Drop',
  move: 'Move',
  rotate: 'Rotate',
  confirm: 'Confirm',
  cancel: 'Cancel',
  upgrade: 'Upgrade',
  upgradeIt: 'Upgrade it',
  sellIt: 'Sell it',
  sell: 'Sell',
  cancelWorks: 'Cancel work',
  pounds: (pounds: number): string => `${pounds} lb`,
  cellsOf: (cells: number, speed: number): string => `${cells}/${speed}`,
  underWay: (percent: number): string => `${percent}% built. Workers come by themselves.`,
  upgrading: (percent: number): string => `Upgrade ${percent}% done.`,
  upgraded: (name: string): string => `${name} II`,
  level: (level: number): string => `level ${level}`,
  ramp: 'Ramp',
  rampDetail: 'Joins two levels at no extra cost. Too steep to build on.',
  fallen: 'Fallen. Back at dawn.',
  drawn: 'Drawn: attacks, and guards all around.',
  sheathed: 'Sheathed: faster, but cannot attack.',
  selected: (units: number): string => `${units} selected`,
  groupDetail: 'Send them anywhere, or set them to work on a tree, rock or site.',
  willStrike: (what: string, damage: number): string => `Will strike ${what} for ${damage}.`,
  willMiss: 'Its strike will hit nothing.',
  pinned: 'Pinned: it loses its strike and its next move.',
  wallStart: { touch: 'Tap where it starts.', mouse: 'Drag to lay a line.' },
  wallEnd: { touch: 'Tap where it ends, then confirm.', mouse: 'Let go where it ends.' },
  takesNothing: 'Safe there this round.',
  takes: (damage: number): string => `Will be struck for ${damage} there.`,
  changesStance: { drawn: 'Draws first.', sheathed: 'Sheathes first.' },
  deals: (damage: number, reasons: readonly string[], slain: number): string =>
    `${damage} damage${reasons.length > 0 ? ` (${reasons.join(', ')})` : ''}.${slain > 0 ? ` Slays ${slain}.` : ''}`,
  takesNow: (damage: number): string => `Takes ${damage} on the way.`,
  laden: (load: string): string => `A ${load} load slows the hero. Carry it to the keep.`,
  the: (name: string): string => `the ${name.toLowerCase()}`,
  mends: (health: number): string => `Restores ${health}.`,
  slowsTo: (speed: number): string => `Speed falls to ${speed}.`,
  landing: (enemies: number): string => `${enemies} land here tonight`,
  offScreen: (enemies: number): string => `${enemies} more this way`,

  banners: {
    day: (day: number): string => `Day ${day}`,
    firstDay: (nights: number): string => `Hold the keep for ${count(nights, 'night')}`,
    dawn: 'Repair, rebuild, and look to the boats',
    night: (night: number): string => `Night ${night}`,
    untilDawn: 'Slay them, or last until dawn',
    lastNight: 'The last night: slay them all',
    fury: 'The horde is furious',
    furyDetail: 'It hits harder every round',
  },

  coach: {
    build: 'The horde will follow the red arrows. Build an archer tower beside them.',
    crate: 'Send the knight for a crate of salvage, or press the clock to call the night.',
    attack: 'Pick an enemy to attack it, or a blue cell to move. From behind, you hit harder.',
    marked: 'Red stripes mark where they will strike. Slay the striker, shove it, or step away.',
    endTurn: 'End the turn: your towers fire, then the marked strikes land.',
  },

  callNight: 'Call the night',
  callNightAsk: 'Call the night?',
  callNightPays: 'Workers down tools, and unfinished sites wait for morning. It pays',
  beginNight: 'Let them come',
  endAnyway: 'End it anyway',
  nothing: 'nothing.',
  notYet: 'Not yet',
  endTurnAsk: 'End the turn?',
  unused: (names: readonly string[]): string =>
    `${new Intl.ListFormat('en').format(names)} can still act.`,
  upgradeCosts: 'An upgrade costs',
  upgradeGives: 'and gives',
  sellPays: 'Selling it pays',
  keepIt: 'Keep it',
  split: 'How should gatherers split their time?',
  splitOf: (stonePercent: number): string => `${100 - stonePercent}% wood, ${stonePercent}% stone`,
  done: 'Done',

  won: 'The fort stands!',
  lost: 'Overrun',
  wonDetail: (nights: number): string => `${count(nights, 'night')} held.`,
  keepFell: (night: number): string => `The keep fell on night ${night}.`,
  heroesFell: (night: number): string => `The last hero fell on night ${night}.`,
  tally: {
    keep: 'Keep left',
    slainByHeroes: 'Slain by heroes',
    slainOtherwise: 'Slain by the fort',
    gathered: 'Goods gathered',
    built: 'Buildings raised',
    buildingsLost: 'Buildings lost',
    heroesFallen: 'Heroes fallen',
    gems: 'Gems won',
  },
  again: 'Play again',
  nextMission: 'Next island',
  missions: 'Islands',
  wonOn: 'Won',

  missionNames: {
    'first-light': ['First Light', 'One knight, two nights.'],
    'three-coves': ['Three Coves', 'Low ground, open on three sides.'],
    'high-crag': ['High Crag', 'Cliffs stop all but the climbers.'],
  } satisfies Record<MissionId, [string, string]>,

  difficulties: { easy: 'Easy', normal: 'Normal', hard: 'Hard' } satisfies Record<
    Difficulty,
    string
  >,

  loads: {
    light: 'light',
    medium: 'medium',
    heavy: 'heavy',
    staggering: 'staggering',
  } satisfies Record<Load, string>,

  edges: { flank: '+1 flank', height: '+1 height', shield: 'shield blocks it' } satisfies Record<
    Edge,
    string
  >,

  causes: {
    collision: 'collision',
    fall: 'fall',
    water: 'drowns',
    trap: 'spikes',
    burst: 'bursts',
  } satisfies Partial<Record<HarmCause, string>> as Partial<Record<HarmCause, string>>,

  activities: {
    waiting: 'Waiting for orders.',
    walking: 'Walking.',
    toTree: 'Going to a tree.',
    chopping: 'Chopping wood.',
    toRock: 'Going to a rock.',
    quarrying: 'Quarrying stone.',
    hauling: 'Hauling a load home.',
    toSite: 'Going to a site.',
    building: 'Building.',
    toRepair: 'Going to make repairs.',
    repairing: 'Repairing.',
    toSalvage: 'Fetching salvage.',
    toShelter: 'Running for shelter.',
    sheltered: 'Sheltering.',
    nothingToGather: 'Idle: no tree or rock can be reached.',
    allTaken: 'Idle: every tree and rock is taken.',
    noStore: 'Idle: cut off from every store.',
  } satisfies Record<Activity, string>,

  refusals: {
    outOfBounds: 'Out of bounds',
    water: 'Water',
    occupied: 'Occupied',
    tooSteep: 'Too steep',
    uneven: 'Uneven ground',
    nearLanding: 'Too near a landing place',
    unreachable: 'No way to reach it',
    tooDear: 'Too dear',
    outOfRange: 'Out of reach',
    noLineOfSight: 'No line of sight',
    noTarget: 'No target there',
    atPeace: 'No night falls on this island',
    dayOnly: 'Only by day',
    nightOnly: 'Only at night',
    notYourTurn: 'Wait for your turn',
    gone: 'It is gone',
    fallen: 'Fallen until dawn',
    noPath: 'No way there',
    tooFar: 'Too far',
    cellTaken: 'Someone is there',
    alreadyMoved: 'Already moved',
    alreadyActed: 'Already acted',
    sameStance: 'Already in that stance',
    stanceSpent: 'Stance changes first, once a turn',
    needsDrawn: 'Draw your weapon first',
    needsSheathed: 'Sheathe first',
    handsFull: 'Drop the load first',
    emptyHanded: 'Nothing to drop',
    nothingToLift: 'Nothing to lift here',
    tooHeavy: 'Too heavy',
    resting: 'Still resting',
    notAllowed: 'Not possible here',
    noSuchJob: 'No work to do there',
  } satisfies Record<Refusal, string>,

  primer: [
    [
      'sun',
      'By day, build. Workers gather and construct by themselves, and red arrows show the way that the horde will come.',
    ],
    [
      'moon',
      'At night each hero has one move and one action. Then towers fire, and the marked strikes land.',
    ],
    [
      'attack',
      'High ground and flanking each add a point of damage. There are no dice: every preview is exact, and you can undo.',
    ],
    ['keep', 'Lose the keep, or every hero, and the island is lost.'],
  ],
  controls: {
    touch:
      'Tap to select or order. At night, tap once to preview and again to act. Drag to pan, pinch to zoom.',
    mouse:
      'Click to select or order; Shift queues waypoints. WASD pans, the wheel zooms, Q and E turn the view. J, K, L: draw, attack, sheathe.',
  },
} as const;

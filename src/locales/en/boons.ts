import type { Boon } from '../../systems/tactics/content/effects/boons';

export const boons = {
  knockOn: { name: 'Knock-on', detail: 'A shoved enemy shoves the one that it hits.' },
  ramBolts: { name: 'Ram bolts', detail: 'Ballista bolts shove.' },
  overwatch: {
    name: 'Overwatch',
    detail: 'Towers take a free shot at anything shoved within their range.',
  },
  secondWind: {
    name: 'Second wind',
    detail: 'A kill by collision, fall or water readies that hero’s abilities.',
  },
  heavyHands: { name: 'Heavy hands', detail: 'Plain sword and hammer blows shove.' },
  hardLanding: { name: 'Hard landing', detail: 'Collisions and falls deal {amount} more.' },
  shockwave: { name: 'Shockwave', detail: 'Catapult stones throw enemies outward.' },
  ringingEars: { name: 'Ringing ears', detail: 'A collision stuns any enemy but a boss.' },
  bluntArrows: { name: 'Blunt arrows', detail: 'A hero’s plain arrows shove.' },
  rebound: { name: 'Rebound', detail: 'Walls throw whatever strikes them back {amount} cells.' },
  pitchStones: {
    name: 'Pitch stones',
    detail: 'Catapult stones leave the ground burning under all they hit.',
  },
  wildfire: { name: 'Wildfire', detail: 'A burning enemy that dies lights its neighbours.' },
  powderKeg: {
    name: 'Powder keg',
    detail: 'Shoving a burning enemy bursts it: {amount} to it and to all around.',
  },
  fireArrows: { name: 'Fire arrows', detail: 'Heroes’ arrows set enemies alight.' },
  brand: { name: 'Brand', detail: 'Abilities at arm’s length set enemies alight.' },
  whiteHeat: { name: 'White heat', detail: 'Fire deals {amount} more to enemies.' },
  tarPits: { name: 'Tar pits', detail: 'A sprung trap oils the ground around it.' },
  tallow: { name: 'Tallow', detail: 'The slain leave oil, under their neighbours too.' },
  fireTrail: { name: 'Fire trail', detail: 'Burning enemies set the ground alight as they go.' },
  kiln: { name: 'Kiln', detail: 'Your first hero starts each night with a firepot.' },
  rime: { name: 'Rime', detail: 'A pin ices the ground around it.' },
  coldSnap: { name: 'Cold snap', detail: 'A pin spreads to the strongest neighbour.' },
  brittle: {
    name: 'Brittle',
    detail: 'The pinned take double from swords, hammers and collisions.',
  },
  frostTraps: { name: 'Frost traps', detail: 'Traps pin.' },
  shatter: {
    name: 'Shatter',
    detail: 'A pinned enemy that dies deals {amount} to the enemies beside it.',
  },
  blackIce: { name: 'Black ice', detail: 'An enemy that steps on ice is pinned.' },
  sittingDucks: { name: 'Sitting ducks', detail: 'The fort’s weapons deal double to the pinned.' },
  icehouse: { name: 'Icehouse', detail: 'Your first hero starts each night with a frost flask.' },
  quench: { name: 'Quench', detail: 'An enemy both pinned and burning is scalded for {amount}.' },
  highGround: {
    name: 'High ground',
    detail: 'Weapons deal {amount} more for each level above their target.',
  },
  bondedWalls: {
    name: 'Bonded walls',
    detail: 'Joined walls share a blow: half each, rounded down.',
  },
  stoneThrowers: { name: 'Stone throwers', detail: 'Houses throw stones, for {amount}.' },
  masons: { name: 'Night masons', detail: 'Every damaged building mends {amount} each round.' },
  keepArchers: { name: 'Keep archers', detail: 'The keep shoots like a tower, for {amount}.' },
  spikedWalls: {
    name: 'Spiked walls',
    detail: 'Whatever strikes a wall or a gate takes {amount}.',
  },
  crossfire: { name: 'Crossfire', detail: 'A weapon that kills shoots once more.' },
  spotters: { name: 'Spotters', detail: 'Weapons deal {amount} more to enemies beside a hero.' },
  longbows: { name: 'Longbows', detail: 'Towers reach {amount} cells further.' },
  holyGround: {
    name: 'Holy ground',
    detail: 'Enemies in a shrine’s ring take {amount} each round.',
  },
  quickDraw: {
    name: 'Quick draw',
    detail: 'A hero beside enemies starts its turn sheathed. Drawing deals {amount} to each.',
  },
  runUp: { name: 'Run-up', detail: 'A blow deals 1 more for every {amount} cells just walked.' },
  ballast: {
    name: 'Ballast',
    detail: 'A hero with more than a light load shoves {amount} cells further.',
  },
  caltrops: {
    name: 'Caltrops',
    detail: 'A move leaves spikes at its start and its waypoints, up to {amount}.',
  },
  hitAndRun: { name: 'Hit and run', detail: 'A hero who kills may move again.' },
  onslaught: {
    name: 'Onslaught',
    detail: 'Once a turn, a hero’s killing blow gives its action back.',
  },
  riposte: { name: 'Riposte', detail: 'A drawn hero strikes back, for {amount}.' },
  plunge: { name: 'Plunge', detail: 'A hero’s blow from above deals {amount} more, and shoves.' },
  shieldWall: {
    name: 'Shield wall',
    detail: 'Heroes side by side take up to {amount} less from each blow.',
  },
  dread: {
    name: 'Dread',
    detail: 'A hero’s kill pins {stacks, plural, one {an enemy} other {# enemies}} beside it.',
  },
  smuggledPots: {
    name: 'Smuggled pots',
    detail:
      '{stacks, plural, one {Your last hero starts} other {# heroes start}} each night with a firepot.',
  },
  momentum: {
    name: 'Momentum',
    detail: 'A hero’s blow on an unhurt enemy deals {stacks} more.',
  },
  gemTips: {
    name: 'Gem tips',
    detail:
      'Your {stacks, plural, one {oldest weapon deals} other {# oldest weapons deal}} {amount} more.',
  },
  roadblocks: {
    name: 'Roadblocks',
    detail: 'Each dusk, {total} spike traps are strewn in the horde’s way.',
  },
  ambush: {
    name: 'Ambush',
    detail:
      'Enemies take 1 as they land, in {stacks, plural, one {the first round} other {the first # rounds}}.',
  },
  tithe: {
    name: 'Tithe',
    detail: 'Each kill by a hero mends the keep by {stacks}.',
  },
  luckyCharm: {
    name: 'Lucky charm',
    detail: 'Each night, the first strike on each hero does nothing.',
  },
  broadBlades: {
    name: 'Broad blades',
    detail: 'Plain blows at arm’s length hit three cells.',
  },
  lodestone: {
    name: 'Lodestone',
    detail: 'Each turn, a trap drags in an enemy beside it.',
  },
  springHeels: {
    name: 'Spring heels',
    detail: 'Heroes walk {amount} cells further, and take no free strikes.',
  },
  tailwind: {
    name: 'Tailwind',
    detail: 'Abilities are ready a round sooner.',
  },
} as const satisfies Record<Boon, unknown>;

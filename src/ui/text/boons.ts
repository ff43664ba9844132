import { BOONS, type Boon } from '../../systems/tactics/content/effects/boons';

const n = (boon: Boon): number => BOONS[boon].amount ?? 0;

export const boons: Readonly<Record<Boon, readonly [name: string, detail: string]>> = {
  knockOn: ['Knock-on', 'A shoved enemy shoves the one that it hits.'],
  ramBolts: ['Ram bolts', 'Ballista bolts shove.'],
  overwatch: ['Overwatch', 'Towers take a free shot at anything shoved within their range.'],
  secondWind: ['Second wind', 'A kill by collision, fall or water readies that hero’s abilities.'],
  heavyHands: ['Heavy hands', 'Plain sword and hammer blows shove.'],
  hardLanding: ['Hard landing', `Collisions and falls deal ${n('hardLanding')} more.`],
  shockwave: ['Shockwave', 'Catapult stones throw enemies outward.'],
  ringingEars: ['Ringing ears', 'A collision stuns any enemy but a boss.'],
  bluntArrows: ['Blunt arrows', 'A hero’s plain arrows shove.'],
  rebound: ['Rebound', `Walls throw whatever strikes them back ${n('rebound')} cells.`],

  pitchStones: ['Pitch stones', 'Catapult stones leave the ground burning under all they hit.'],
  wildfire: ['Wildfire', 'A burning enemy that dies lights its neighbours.'],
  powderKeg: [
    'Powder keg',
    `Shoving a burning enemy bursts it: ${n('powderKeg')} to it and to all around.`,
  ],
  fireArrows: ['Fire arrows', 'Heroes’ arrows set enemies alight.'],
  brand: ['Brand', 'Abilities at arm’s length set enemies alight.'],
  whiteHeat: ['White heat', `Fire deals ${n('whiteHeat')} more to enemies.`],
  tarPits: ['Tar pits', 'A sprung trap oils the ground around it.'],
  tallow: ['Tallow', 'The slain leave oil, under their neighbours too.'],
  fireTrail: ['Fire trail', 'Burning enemies set the ground alight as they go.'],
  kiln: ['Kiln', 'Your first hero starts each night with a firepot.'],

  rime: ['Rime', 'A pin ices the ground around it.'],
  coldSnap: ['Cold snap', 'A pin spreads to the strongest neighbour.'],
  brittle: ['Brittle', 'The pinned take double from swords, hammers and collisions.'],
  frostTraps: ['Frost traps', 'Traps pin.'],
  shatter: ['Shatter', `A pinned enemy that dies deals ${n('shatter')} to the enemies beside it.`],
  blackIce: ['Black ice', 'An enemy that steps on ice is pinned.'],
  sittingDucks: ['Sitting ducks', 'The fort’s weapons deal double to the pinned.'],
  icehouse: ['Icehouse', 'Your first hero starts each night with a frost flask.'],
  quench: ['Quench', `An enemy both pinned and burning is scalded for ${n('quench')}.`],

  highGround: [
    'High ground',
    `Weapons deal ${n('highGround')} more for each level above their target.`,
  ],
  bondedWalls: ['Bonded walls', 'Joined walls share a blow: half each, rounded down.'],
  stoneThrowers: ['Stone throwers', `Houses throw stones, for ${n('stoneThrowers')}.`],
  masons: ['Night masons', `Every damaged building mends ${n('masons')} each round.`],
  keepArchers: ['Keep archers', `The keep shoots like a tower, for ${n('keepArchers')}.`],
  spikedWalls: ['Spiked walls', `Whatever strikes a wall or a gate takes ${n('spikedWalls')}.`],
  crossfire: ['Crossfire', 'A weapon that kills shoots once more.'],
  spotters: ['Spotters', `Weapons deal ${n('spotters')} more to enemies beside a hero.`],
  longbows: ['Longbows', `Towers reach ${n('longbows')} cells further.`],
  holyGround: ['Holy ground', `Enemies in a shrine’s ring take ${n('holyGround')} each round.`],

  quickDraw: [
    'Quick draw',
    `A hero beside enemies starts sheathed. Drawing deals ${n('quickDraw')} to each.`,
  ],
  runUp: ['Run-up', `A blow deals 1 more for every ${n('runUp')} cells just walked.`],
  ballast: ['Ballast', `A hero with more than a light load shoves ${n('ballast')} cells further.`],
  caltrops: [
    'Caltrops',
    `A move leaves spikes at its start and its waypoints, up to ${n('caltrops')}.`,
  ],
  hitAndRun: ['Hit and run', 'A hero who kills may move again.'],
  onslaught: ['Onslaught', 'Once a turn, a hero’s killing blow gives its action back.'],
  riposte: ['Riposte', `A drawn hero strikes back, for ${n('riposte')}.`],
  plunge: ['Plunge', `A hero’s blow from above deals ${n('plunge')} more, and shoves.`],
  shieldWall: [
    'Shield wall',
    `Heroes side by side take up to ${n('shieldWall')} less from each blow.`,
  ],
};

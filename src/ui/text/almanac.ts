import type { Thing } from '../../app/tactics/picking';
import { NO_HOLDER, type Holder } from '../../systems/effects/held';
import type { ActionKind } from '../../systems/tactics/content/actions';
import { structureOf } from '../../systems/tactics/content/buildings';
import { FIRE, type PatchKind } from '../../systems/tactics/content/patches';
import {
  actionStats,
  battleStats,
  buildingStats,
  traitStacks,
} from '../../systems/tactics/effects/stats';
import type { ActionStats } from '../../systems/tactics/effects/statTypes';
import type { Status } from '../../systems/tactics/effects/status';
import type { Ground } from '../../systems/tactics/terrain/board';

/** A battle, or `NO_HOLDER` outside one. */
type Scope = Readonly<Holder>;

/** A detail that holds a figure asks the rules for it, so that a boon cannot make it false. */
export type AlmanacEntry = readonly [name: string, detail: string | ((scope: Scope) => string)];

export function detailOf([, detail]: AlmanacEntry, scope: Scope = NO_HOLDER): string {
  return typeof detail === 'string' ? detail : detail(scope);
}

const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

const AREAS: Record<ActionStats['area'], string> = {
  cell: 'one cell',
  arc: 'three cells in an arc',
  cross: 'five cells',
  ring: 'every cell beside you',
};

const about =
  (action: ActionKind, say: (stats: ActionStats, area: string) => string) =>
  (scope: Scope): string => {
    const stats = actionStats(scope, NO_HOLDER, action);
    return say(stats, AREAS[stats.area]);
  };

/** What everything on an island is, and what it does. Its numbers are shown from the rules. */
export const almanac = {
  things: {
    knight: ['Knight', 'Sword and shield.'],
    ranger: ['Ranger', 'A bow, best from a height.'],
    warden: ['Warden', 'A hammer, and healing hands.'],
    worker: ['Worker', 'Finds its own jobs.'],

    shambler: ['Shambler', 'Slow, but there are always more.'],
    sprinter: ['Sprinter', 'Fast and frail. Runs past heroes.'],
    brute: ['Brute', 'Smashes buildings. Drops a chest.'],
    spitter: ['Spitter', 'Outranges a tower on level ground.'],
    climber: ['Climber', 'Goes up cliffs and over walls.'],
    shieldbearer: ['Shield-bearer', 'Arrows from the front do nothing.'],
    bloater: ['Bloater', 'Bursts on all around it, friend or foe.'],
    drummer: [
      'Drummer',
      () =>
        `Enemies within ${traitStacks('drummer', 'drums')} cells of it go faster, and take 1 less from blows.`,
    ],
    digger: ['Digger', 'Tunnels under everything, and comes up by the keep a round later.'],
    crow: ['Carrion crow', 'Flies straight at your weapons. Bolts, stones and traps miss it.'],
    nest: ['Nest', 'Hatches enemies. It can be hurt only at night.'],
    mireKing: [
      'Mire King',
      () =>
        `Slams nine cells, and raises ${counted(traitStacks('mireKing', 'raises'), 'shambler')} there.`,
    ],
    slagRam: ['Slag Ram', 'Charges through walls. A crash stuns it.'],
    paleQueen: ['Pale Queen', 'Freezes weapons. Shield-bearers near her ward her.'],

    keep: ['Keep', 'Your store and shelter. It must not fall.'],
    beacon: ['Beacon', 'Those who land near it make for it. It must not fall.'],
    house: [
      'House',
      (scope) =>
        `Brings ${counted(buildingStats(scope, { kind: 'house' }).workers, 'more worker')}.`,
    ],
    storehouse: ['Storehouse', 'A nearer place to hand over goods.'],
    wall: ['Wall', 'They go round it, unless breaking it is quicker.'],
    gate: ['Gate', 'A wall that lets friends through.'],
    spikes: [
      'Spike trap',
      (scope) =>
        `Hurts and halts the first ${buildingStats(scope, { kind: 'spikes' }).health} that step on it.`,
    ],
    tower: ['Archer tower', 'One shot a round. Height adds range.'],
    ballista: ['Ballista', 'Pierces all in a line ahead, shields too.'],
    catapult: ['Catapult', 'Hurts those around its target too. Blind up close.'],
    shrine: ['Shrine', 'Heals heroes inside its ring, each round.'],

    springPlate: [
      'Spring plate',
      () =>
        `Throws what steps on it ${counted(structureOf('springPlate').throws ?? 0, 'cell')} the way it faces.`,
    ],
    brazier: [
      'Brazier',
      'Arrows and bolts that pass it set their target alight. So is oil beside it.',
    ],
    oilBarrel: [
      'Oil barrel',
      'Spills when struck, and rolls when shoved. Oil slows the horde, and burns.',
    ],
    tree: ['Tree', 'Workers chop it.'],
    rock: ['Rock', 'Workers quarry it.'],
    crate: ['Crate', 'A hero can carry it to the keep.'],
    timber: ['Wreck timber', 'Dig it out and carry it to the keep. The tide takes the other find.'],
    ore: ['Cut stone', 'Dig it out and carry it to the keep. The tide takes the other find.'],
    castaway: [
      'Castaway',
      'Carry them to the keep for one more worker. The tide takes the other find.',
    ],
    firepotCache: [
      'Firepot cache',
      'Whoever carries it to the keep gets a firepot. The tide takes the other find.',
    ],
    frostCache: [
      'Frost cache',
      'Whoever carries it to the keep gets a frost flask. The tide takes the other find.',
    ],
    chest: [
      'Chest',
      ({ effects }) =>
        battleStats({ difficulty: 'normal', effects }).winsSpoils
          ? 'Yours if you beat the whole wave, or carry it to the keep before dawn.'
          : 'Carry it to the keep before dawn.',
    ],
    bell: ['Bell', 'Lifts only at night. The horde hunts whoever bears it.'],
    boat: ['Boat', 'Stop beside it with a bell to put that aboard.'],
  } satisfies Record<Thing['kind'], AlmanacEntry>,

  actions: {
    sword: ['Sword', 'Strikes an enemy beside you.'],
    bash: [
      'Bash',
      about('bash', ({ shove }) => `Shoves an enemy ${counted(shove, 'cell')}, mark and all.`),
    ],
    sweep: ['Sweep', about('sweep', (_, area) => `Strikes ${area}.`)],
    bow: ['Bow', 'Shoots an enemy in sight.'],
    pin: ['Pin', 'It loses its strike and its next move.'],
    volley: ['Volley', about('volley', (_, area) => `Falls on ${area}, over shields and hills.`)],
    hammer: ['Hammer', 'Strikes an enemy beside you.'],
    mend: ['Mend', 'Heals a hero, or mends a building.'],
    quake: ['Quake', 'Hurts and shoves every enemy beside you.'],
    repair: ['Repair', 'Mends a building beside you.'],
    firepot: [
      'Firepot',
      about('firepot', (_, area) => `Burns the enemies on ${area}, and sets the ground alight.`),
    ],
    frostFlask: [
      'Frost flask',
      about(
        'frostFlask',
        (_, area) => `Enemies on ${area} lose their strike and next move. It ices the ground.`,
      ),
    ],
    tonic: ['Tonic', 'Heals the thrower, or a hero nearby.'],
  } satisfies Record<ActionKind, AlmanacEntry>,

  statuses: {
    pinned: ['Pinned', 'it loses its strike and its next move.'],
    stunned: ['Stunned', 'it takes double damage this round.'],
    frozen: ['Frozen', 'it cannot fire until a hero mends it.'],
    burning: ['Burning', `it takes ${FIRE.damage} each round, before it strikes.`],
  } satisfies Record<Status, readonly [name: string, detail: string]>,

  patches: {
    oiled: ['Oil', 'Slows the horde. A flame runs through all the oil that joins it.'],
    burning: ['Fire', `Sets enemies alight. A hero who ends the turn in it takes ${FIRE.damage}.`],
    iced: ['Ice', 'Whatever is shoved onto it slides on. Fire melts it.'],
  } satisfies Record<PatchKind, readonly [name: string, detail: string]>,

  grounds: {
    grass: ['Grass', 'A level up costs a cell more. Two is a cliff.'],
    sand: ['Sand', 'A level up costs a cell more. Two is a cliff.'],
    road: ['Road', 'The horde keeps to it when it is no longer.'],
    rough: ['Rough ground', 'Every step onto it costs double.'],
    water: ['Water', 'Most enemies drown if shoved in.'],
  } satisfies Record<Ground, readonly [name: string, detail: string]>,
} as const;

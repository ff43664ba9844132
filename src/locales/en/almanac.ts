import type { Thing } from '../../app/tactics/things';
import type { ActionKind } from '../../systems/tactics/content/actions';
import type { PatchKind } from '../../systems/tactics/content/patches';
import type { Status } from '../../systems/tactics/effects/status';
import type { Ground } from '../../systems/tactics/terrain/board';

export const almanac = {
  things: {
    knight: { name: 'Knight', the: 'the knight', detail: 'Sword and shield.' },
    ranger: { name: 'Ranger', the: 'the ranger', detail: 'A bow, best from a height.' },
    warden: { name: 'Warden', the: 'the warden', detail: 'A hammer, and healing hands.' },
    harpooner: {
      name: 'Harpooner',
      the: 'the harpooner',
      detail: 'Pulls enemies over traps and ledges.',
    },
    alchemist: { name: 'Alchemist', the: 'the alchemist', detail: 'Oil first, and then fire.' },
    mason: { name: 'Mason', the: 'the mason', detail: 'Moves the ground itself.' },
    worker: { name: 'Worker', the: 'the worker', detail: 'Finds its own jobs.' },
    shambler: { name: 'Shambler', the: 'the shambler', detail: 'Slow, but there are always more.' },
    sprinter: {
      name: 'Sprinter',
      the: 'the sprinter',
      detail: 'Fast and frail. Runs past heroes.',
    },
    brute: {
      name: 'Brute',
      the: 'the brute',
      detail: 'Smashes buildings. Too heavy to drown. Drops a chest.',
    },
    spitter: { name: 'Spitter', the: 'the spitter', detail: 'Outranges a tower on level ground.' },
    climber: { name: 'Climber', the: 'the climber', detail: 'Goes up cliffs and over walls.' },
    shieldbearer: {
      name: 'Shield-bearer',
      the: 'the shield-bearer',
      detail: 'Arrows from the front do nothing.',
    },
    bloater: {
      name: 'Bloater',
      the: 'the bloater',
      detail: 'Bursts on all around it, friend or foe.',
    },
    drummer: {
      name: 'Drummer',
      the: 'the drummer',
      detail: 'Enemies within {drums} cells of it go faster, and take 1 less from blows.',
    },
    digger: {
      name: 'Digger',
      the: 'the digger',
      detail: 'Tunnels under everything, and comes up by the keep a round later.',
    },
    crow: {
      name: 'Carrion crow',
      the: 'the carrion crow',
      detail: 'Flies straight at your weapons. Bolts, stones and traps miss it.',
    },
    nest: {
      name: 'Nest',
      the: 'the nest',
      detail: 'Hatches enemies. It can be hurt only at night.',
    },
    mireKing: {
      name: 'Mire King',
      the: 'the Mire King',
      detail:
        'Slams nine cells, and raises {raises, plural, one {# shambler} other {# shamblers}} there.',
    },
    slagRam: {
      name: 'Slag Ram',
      the: 'the Slag Ram',
      detail: 'Charges through walls. A crash stuns it.',
    },
    paleQueen: {
      name: 'Pale Queen',
      the: 'the Pale Queen',
      detail: 'Freezes weapons. Shield-bearers near her ward her.',
    },
    keep: { name: 'Keep', the: 'the keep', detail: 'Your store and shelter. It must not fall.' },
    beacon: {
      name: 'Beacon',
      the: 'the beacon',
      detail: 'Those who land near it make for it. It must not fall.',
    },
    house: {
      name: 'House',
      the: 'the house',
      detail: 'Brings {workers, plural, one {# more worker} other {# more workers}}.',
    },
    storehouse: {
      name: 'Storehouse',
      the: 'the storehouse',
      detail: 'A nearer place to hand over goods.',
    },
    wall: {
      name: 'Wall',
      the: 'the wall',
      detail: 'They go round it, unless breaking it is quicker.',
    },
    gate: { name: 'Gate', the: 'the gate', detail: 'A wall that lets friends through.' },
    spikes: {
      name: 'Spike trap',
      the: 'the spike trap',
      detail: 'Hurts and halts the first {uses} that step on it.',
    },
    tower: {
      name: 'Archer tower',
      the: 'the archer tower',
      detail: 'One shot a round. Height adds range.',
    },
    ballista: {
      name: 'Ballista',
      the: 'the ballista',
      detail: 'Pierces all in a line ahead, shields too.',
    },
    catapult: {
      name: 'Catapult',
      the: 'the catapult',
      detail: 'Hurts those around its target too. Blind up close.',
    },
    shrine: {
      name: 'Shrine',
      the: 'the shrine',
      detail: 'Heals heroes inside its ring, each round.',
    },
    springPlate: {
      name: 'Spring plate',
      the: 'the spring plate',
      detail:
        'Throws what steps on it {throws, plural, one {# cell} other {# cells}} the way it faces.',
    },
    brazier: {
      name: 'Brazier',
      the: 'the brazier',
      detail: 'Arrows and bolts that pass it set their target alight. It lights oil beside it.',
    },
    oilBarrel: {
      name: 'Oil barrel',
      the: 'the oil barrel',
      detail: 'Spills when struck, and rolls when shoved. Oil slows the horde, and burns.',
    },
    tree: { name: 'Tree', the: 'the tree', detail: 'Workers chop it.' },
    rock: { name: 'Rock', the: 'the rock', detail: 'Workers quarry it.' },
    crate: { name: 'Crate', the: 'the crate', detail: 'A hero can carry it to the keep.' },
    timber: {
      name: 'Wreck timber',
      the: 'the wreck timber',
      detail: 'Dig it out and carry it to the keep. The tide takes the other find.',
    },
    ore: {
      name: 'Cut stone',
      the: 'the cut stone',
      detail: 'Dig it out and carry it to the keep. The tide takes the other find.',
    },
    castaway: {
      name: 'Castaway',
      the: 'the castaway',
      detail: 'Carry them to the keep for one more worker. The tide takes the other find.',
    },
    firepotCache: {
      name: 'Firepot cache',
      the: 'the firepot cache',
      detail: 'Whoever carries it to the keep gets a firepot. The tide takes the other find.',
    },
    frostCache: {
      name: 'Frost cache',
      the: 'the frost cache',
      detail: 'Whoever carries it to the keep gets a frost flask. The tide takes the other find.',
    },
    chest: {
      name: 'Chest',
      the: 'the chest',
      detail:
        '{winsSpoils, select, true {Yours if you beat the whole wave, or carry it to the keep before dawn.} other {Carry it to the keep before dawn.}}',
    },
    bell: {
      name: 'Bell',
      the: 'the bell',
      detail: 'Lifts only at night. The horde hunts whoever bears it.',
    },
    boat: {
      name: 'Boat',
      the: 'the boat',
      detail: 'Stop beside it with a bell to put that aboard.',
    },
  } satisfies Record<Thing['kind'], unknown>,
  actions: {
    sword: { name: 'Sword', detail: 'Strikes an enemy beside you.' },
    bash: {
      name: 'Bash',
      detail: 'Shoves an enemy {shove, plural, one {# cell} other {# cells}}, mark and all.',
    },
    sweep: { name: 'Sweep', detail: 'Strikes three cells in an arc.' },
    bow: { name: 'Bow', detail: 'Shoots an enemy in sight.' },
    pin: { name: 'Pin', detail: 'It loses its strike and its next move.' },
    volley: { name: 'Volley', detail: 'Falls on five cells, over shields and hills.' },
    hammer: { name: 'Hammer', detail: 'Strikes an enemy beside you.' },
    mend: { name: 'Mend', detail: 'Heals a hero, or mends a building.' },
    quake: { name: 'Quake', detail: 'Hurts and shoves every enemy beside you.' },

    lunge: {
      name: 'Lunge',
      detail: 'Leaps to an enemy, and shoves it.',
    },
    stagger: {
      name: 'Stagger',
      detail: 'It loses its strike, and takes double damage this round.',
    },
    pierce: {
      name: 'Pierce',
      detail: 'Hits all on the way to its target, through shields and armour.',
    },
    snare: {
      name: 'Snare',
      detail: 'Free: lays a spike trap until dawn.',
    },
    aegis: {
      name: 'Aegis',
      detail: 'Free: stops the next strike on a hero or a building.',
    },
    heave: {
      name: 'Heave',
      detail: 'Throws an enemy over your head.',
    },
    harpoon: {
      name: 'Harpoon',
      detail: 'Drags an enemy a cell toward you.',
    },
    reel: {
      name: 'Reel',
      detail: 'Drags an enemy up to {shove} cells to you, over traps and ledges.',
    },
    grapple: {
      name: 'Grapple',
      detail: 'Free: hauls you to a cell, up cliffs too.',
    },
    net: {
      name: 'Net',
      detail: 'Enemies on five cells lose their strike and next move.',
    },
    trawl: {
      name: 'Trawl',
      detail: 'Drags the enemies round a cell into it, and into each other.',
    },
    vial: {
      name: 'Vial',
      detail: 'Hurts through armour, and leaves oil.',
    },
    blaze: {
      name: 'Blaze',
      detail: 'Burns five cells, and any oil that joins them.',
    },
    swap: {
      name: 'Swap',
      detail: 'Free: change places with a hero or an enemy, mark and all.',
    },
    slick: {
      name: 'Slick',
      detail: 'Free: oils five cells.',
    },
    scatter: {
      name: 'Scatter',
      detail: 'Throws the enemies on five cells {shove} cells outward.',
    },
    maul: {
      name: 'Maul',
      detail: 'Strikes an enemy beside you.',
    },
    barricade: {
      name: 'Barricade',
      detail: 'Free: throws up a wall until dawn.',
    },
    sink: {
      name: 'Sink',
      detail: 'Drops a cell into a pit until the next round ends. An enemy on it is pinned.',
    },
    rockslide: {
      name: 'Rockslide',
      detail: 'Hurts and shoves all on the way to its target.',
    },
    raise: {
      name: 'Raise',
      detail:
        'Lifts a cell, and whoever is on it, out of reach until the next round ends. It hurts an enemy.',
    },
    repair: { name: 'Repair', detail: 'Mends a building beside you.' },
    firepot: {
      name: 'Firepot',
      detail: 'Burns the enemies on five cells, and sets the ground alight.',
    },
    frostFlask: {
      name: 'Frost flask',
      detail: 'Enemies on five cells lose their strike and next move. It ices the ground.',
    },
    tonic: { name: 'Tonic', detail: 'Heals the thrower, or a hero nearby.' },
  } satisfies Record<ActionKind, unknown>,
  statuses: {
    pinned: { name: 'Pinned', detail: 'it loses its strike and its next move.' },
    stunned: { name: 'Stunned', detail: 'it takes double damage this round.' },
    aegis: { name: 'Aegis', detail: 'the next strike on it does nothing.' },
    frozen: { name: 'Frozen', detail: 'it cannot fire until a hero mends it.' },
    burning: { name: 'Burning', detail: 'it takes {burn} each round, before it strikes.' },
  } satisfies Record<Status, unknown>,
  patches: {
    oiled: {
      name: 'Oil',
      detail: 'Slows the horde. A flame runs through all the oil that joins it.',
    },
    burning: {
      name: 'Fire',
      detail: 'Sets enemies alight. A hero who ends the turn in it takes {burn}.',
    },
    iced: { name: 'Ice', detail: 'Whatever is shoved onto it slides on. Fire melts it.' },
  } satisfies Record<PatchKind, unknown>,
  grounds: {
    grass: { name: 'Grass', detail: 'A level up costs a cell more. Two is a cliff.' },
    sand: { name: 'Sand', detail: 'A level up costs a cell more. Two is a cliff.' },
    road: { name: 'Road', detail: 'The horde keeps to it unless it is a detour.' },
    rough: { name: 'Rough ground', detail: 'Every step onto it costs double.' },
    water: {
      name: 'Water',
      detail: 'Enemies drown if shoved in, except brutes, crows and bosses.',
    },
  } satisfies Record<Ground, unknown>,
} as const;

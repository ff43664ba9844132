import { keysOf } from '../../core/lists';
import type { Status } from '../effects/status';
import type { Missile } from './buildings';
import type { PatchKind } from './patches';

/** Which way an action shoves: from the hero or to it, to the aimed cell or from it, or over the hero's head. */
export type Force = 'away' | 'toward' | 'inward' | 'outward' | 'over';

/** What an action does besides a blow. `combat/manoeuvres.ts` has the rules of each. */
export type Manoeuvre =
  'lunge' | 'haul' | 'swap' | 'ward' | 'raise' | 'sink' | 'barricade' | 'snare' | 'pour';

/** What a hero can spend its action on. */
export interface ActionDef {
  /** 0 is the hero's own cell, 1 is arm's length, and more is a distance. */
  readonly range: number;
  /** The aimed cell alone, with the two beside it, with its four neighbours, with all on the way to it, or all around. */
  readonly area: 'cell' | 'arc' | 'cross' | 'line' | 'ring';
  readonly stance: 'drawn' | 'sheathed' | 'either';
  readonly damage?: number;
  /** Cells that each enemy hit is moved. */
  readonly shove?: number;
  /** Left out, it is away. */
  readonly force?: Force;
  readonly manoeuvre?: Manoeuvre;
  /** It leaves the hero's action unspent. */
  readonly free?: boolean;
  /** Put on each enemy that it hurts. */
  readonly applies?: Status;
  /** Left on the ground that it comes down on. */
  readonly leaves?: PatchKind;
  /** Health given to a hero. */
  readonly heals?: number;
  /** Health given to a building. */
  readonly repairs?: number;
  readonly missile?: Missile;
  /** It falls from above, so it needs no line of sight and passes shields. */
  readonly lobbed?: boolean;
  /** The rounds that it sits out after the one in which it is used. */
  readonly rest?: number;
}

const THROWN = { range: 3, stance: 'either', lobbed: true } as const;

const AT_A_DISTANCE = { area: 'cell', stance: 'drawn', lobbed: true, rest: 2 } as const;

const TABLE = {
  sword: { range: 1, area: 'cell', stance: 'drawn', damage: 3 },
  bash: { range: 1, area: 'cell', stance: 'drawn', damage: 2, shove: 2, rest: 2 },
  sweep: { range: 1, area: 'arc', stance: 'drawn', damage: 3, rest: 2 },

  bow: { range: 5, area: 'cell', stance: 'drawn', damage: 2, missile: 'arrow' },
  pin: {
    range: 5,
    area: 'cell',
    stance: 'drawn',
    damage: 1,
    missile: 'arrow',
    applies: 'pinned',
    rest: 2,
  },
  volley: {
    range: 5,
    area: 'cross',
    stance: 'drawn',
    damage: 2,
    missile: 'arrow',
    lobbed: true,
    rest: 2,
  },

  hammer: { range: 1, area: 'cell', stance: 'drawn', damage: 3 },
  mend: {
    range: 3,
    area: 'cell',
    stance: 'either',
    heals: 4,
    repairs: 6,
    lobbed: true,
    rest: 2,
  },
  quake: { range: 0, area: 'ring', stance: 'drawn', damage: 2, shove: 1, rest: 2 },

  repair: { range: 1, area: 'cell', stance: 'sheathed', repairs: 4 },

  firepot: { ...THROWN, area: 'cross', missile: 'firepot', damage: 3, leaves: 'burning' },
  frostFlask: {
    ...THROWN,
    area: 'cross',
    missile: 'frostFlask',
    damage: 1,
    applies: 'pinned',
    leaves: 'iced',
  },
  tonic: { ...THROWN, area: 'cell', missile: 'tonic', heals: 6 },

  lunge: {
    range: 4,
    area: 'cell',
    stance: 'drawn',
    damage: 3,
    shove: 1,
    manoeuvre: 'lunge',
    rest: 2,
  },
  stagger: { range: 1, area: 'cell', stance: 'drawn', damage: 1, applies: 'stunned', rest: 2 },
  pierce: { range: 5, area: 'line', stance: 'drawn', damage: 3, missile: 'bolt', rest: 2 },
  snare: { ...AT_A_DISTANCE, range: 4, manoeuvre: 'snare', free: true, rest: 1 },
  aegis: { ...AT_A_DISTANCE, range: 3, stance: 'either', manoeuvre: 'ward', free: true, rest: 1 },
  heave: { range: 1, area: 'cell', stance: 'drawn', damage: 3, shove: 2, force: 'over', rest: 2 },

  harpoon: {
    range: 3,
    area: 'cell',
    stance: 'drawn',
    damage: 2,
    missile: 'harpoon',
    shove: 1,
    force: 'toward',
  },
  reel: {
    range: 5,
    area: 'cell',
    stance: 'drawn',
    damage: 3,
    missile: 'harpoon',
    shove: 4,
    force: 'toward',
    rest: 2,
  },
  grapple: { ...AT_A_DISTANCE, range: 5, missile: 'harpoon', manoeuvre: 'haul', free: true },
  net: {
    ...AT_A_DISTANCE,
    range: 3,
    area: 'cross',
    damage: 1,
    missile: 'net',
    applies: 'pinned',
    rest: 3,
  },
  trawl: {
    ...AT_A_DISTANCE,
    range: 4,
    area: 'cross',
    damage: 1,
    missile: 'net',
    shove: 1,
    force: 'inward',
  },

  vial: { ...AT_A_DISTANCE, range: 3, damage: 2, missile: 'vial', leaves: 'oiled', rest: 0 },
  blaze: {
    ...AT_A_DISTANCE,
    range: 4,
    area: 'cross',
    damage: 2,
    missile: 'firepot',
    leaves: 'burning',
  },
  swap: { ...AT_A_DISTANCE, range: 5, manoeuvre: 'swap', free: true },
  slick: {
    ...AT_A_DISTANCE,
    range: 4,
    area: 'cross',
    missile: 'vial',
    manoeuvre: 'pour',
    leaves: 'oiled',
    free: true,
  },
  scatter: {
    ...AT_A_DISTANCE,
    range: 4,
    area: 'cross',
    damage: 1,
    missile: 'vial',
    shove: 2,
    force: 'outward',
  },

  maul: { range: 1, area: 'cell', stance: 'drawn', damage: 3 },
  raise: { ...AT_A_DISTANCE, range: 3, damage: 3, manoeuvre: 'raise' },
  barricade: { ...AT_A_DISTANCE, range: 2, stance: 'either', manoeuvre: 'barricade', free: true },
  sink: { ...AT_A_DISTANCE, range: 3, damage: 3, manoeuvre: 'sink', applies: 'pinned' },
  rockslide: { range: 3, area: 'line', stance: 'drawn', damage: 2, shove: 1, rest: 2 },
} as const satisfies Record<string, ActionDef>;

export type ActionKind = keyof typeof TABLE;

export const ACTIONS: Readonly<Record<ActionKind, ActionDef>> = TABLE;

export const ACTION_KINDS = keysOf(ACTIONS);

export function isActionKind(name: string): name is ActionKind {
  return name in ACTIONS;
}

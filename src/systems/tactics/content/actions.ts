import { keysOf } from '../../core/lists';
import type { Status } from '../effects/status';
import type { Missile } from './buildings';
import type { PatchKind } from './patches';

/** What a hero can spend its action on. */
export interface ActionDef {
  /** 0 is the hero's own cell, 1 is arm's length, and more is a distance. */
  readonly range: number;
  /** The aimed cell alone, with the two beside it, with its four neighbours, or all around. */
  readonly area: 'cell' | 'arc' | 'cross' | 'ring';
  readonly stance: 'drawn' | 'sheathed' | 'either';
  readonly damage?: number;
  /** Cells that each enemy hit is pushed away. */
  readonly shove?: number;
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
} as const satisfies Record<string, ActionDef>;

export type ActionKind = keyof typeof TABLE;

export const ACTIONS: Readonly<Record<ActionKind, ActionDef>> = TABLE;

export const ACTION_KINDS = keysOf(ACTIONS);

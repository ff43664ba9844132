import type { RoadTally } from '../catalog/crossing';
import type { Point } from '../core/point';
import type { Holder } from '../effects/held';
import type { Building } from './building/building';
import type { Chronicle } from './chronicleTypes';
import type { ActionKind } from './content/actions';
import type { BuildingKind, VitalKind } from './content/buildings';
import type { Difficulty } from './content/difficulties';
import type { Boon } from './content/effects/boons';
import type { PatchKind } from './content/patches';
import type { DepositKind, Goods, SalvageKind } from './content/resources';
import type { Aim, Arrival, FirstOffer, Landing } from './mission';
import type { BattlePhase } from './phases/phase';
import type { Board } from './terrain/board';
import type { Enemy, Hero, Worker } from './units';

export interface Deposit extends Point {
  readonly id: number;
  readonly kind: DepositKind;
  amount: number;
}

export interface Salvage extends Point {
  readonly id: number;
  readonly kind: SalvageKind;
  /** The strokes that it still takes to dig a find out. */
  buried?: number;
}

/** What lies on a cell until dawn. */
export interface Patch extends Point {
  readonly kind: PatchKind;
  /** The rounds that a fire has left. */
  left?: number;
}

/** A cell that a hero has raised or sunk. */
export interface Shift extends Point {
  /** The level that it goes back to. */
  readonly level: number;
  /** The round ends that it has yet to last. */
  left: number;
}

/** A rare boon, for more enemies tonight. */
export interface Wager {
  readonly boon: Boon;
  readonly arrivals: readonly Arrival[];
}

export interface Boat extends Point {
  readonly id: number;
  readonly kind: 'boat';
  /** How many bells it waits for in all. */
  readonly bells: number;
}

/** What was lost, or `late` for an aim that was not met in time. */
export type Defeat = VitalKind | 'heroes' | 'late';

export interface Shot {
  readonly building: number;
  readonly at: Point;
  readonly targets: readonly number[];
}

/** One thing that happens at night and takes time. The player has the turn when none is left. */
export type Beat =
  | { readonly kind: 'dusk' | 'marks' | 'roundEnd' | 'nightEnd' }
  /** A large horde's paths take several ticks to plan, and `unplanned` is who has yet to get one. */
  | { readonly kind: 'hordeMove'; unplanned?: number[]; hasSettled?: boolean }
  | { readonly kind: 'heroMove'; readonly hero: number; readonly stops?: readonly Point[] }
  | {
      readonly kind: 'action';
      readonly hero: number;
      readonly action: ActionKind;
      readonly at: Point;
    }
  | { readonly kind: 'weapons'; readonly shots: readonly Shot[] }
  | { readonly kind: 'strikes' }
  | { readonly kind: 'volley'; readonly enemies: readonly number[] };

/** How it has gone so far, for the result screen. */
export interface Tally {
  gathered: number;
  built: number;
  buildingsLost: number;
  slainByHeroes: number;
  slainOtherwise: number;
  heroesFallen: number;
  salvaged: number;
}

/** The whole state of a mission in play. It is plain data, and survives JSON at any tick. */
export interface Battle extends Holder {
  readonly difficulty: Difficulty;
  readonly aim: Aim;
  readonly boat: Boat | null;
  readonly landings: readonly Landing[];
  readonly buildable: readonly BuildingKind[];
  /** The workers that live in the keep. Any more need a house. */
  foundingWorkers: number;

  board: Board;
  ticks: number;
  nextId: number;

  phase: BattlePhase;
  defeat: Defeat | null;
  /** From 1. A night has the number of the day before it. */
  day: number;
  daylightTicks: number;
  round: number;
  /** The horde is on its way, and rounds play by themselves until there is a fight. */
  marching: boolean;
  agenda: Beat[];
  /** How long the agenda's first beat has been playing. */
  beatTicks: number;
  /** Each night's enemies that have yet to land. */
  readonly waves: Arrival[][];
  /** What further waves are dealt from, if nights never end. */
  readonly endlessSeed: string | null;
  /** The content version that they are dealt from. */
  readonly version: number;

  readonly stock: Goods;
  /** Goods gone for good, in a sale or under the horde. With it, the books always balance. */
  readonly lost: Goods;
  /** The percentage of gatherers that should be at the rocks. */
  stonePercent: number;
  gems: number;
  readonly tally: Tally;

  readonly heroes: Hero[];
  readonly workers: Worker[];
  readonly enemies: Enemy[];
  readonly buildings: Building[];
  readonly deposits: Deposit[];
  readonly salvage: Salvage[];
  /** Where trees have been felled that will grow back, in the order of felling. */
  readonly stumps: Point[];
  patches: Patch[];
  shifts: Shift[];
  /** What was done on the road here, in an expedition. */
  readonly road?: RoadTally;
  readonly chronicle?: Chronicle;
  /** What offers and wagers are dealt from, and since when, in a battle that has them. */
  readonly boons: {
    readonly seed: string;
    readonly from: FirstOffer;
    /** With this, offers are dealt from it in order, whatever has been taken or built. */
    deck?: readonly Boon[];
    /** With this, no others are dealt. */
    pool?: readonly Boon[];
  } | null;
  /** The boons of which one may be taken before night falls. */
  offer: Boon[];
  wager: Wager | null;
}

export function isOver({ phase }: Battle): boolean {
  return phase === 'won' || phase === 'lost';
}

export function takeId(battle: Battle): number {
  return battle.nextId++;
}

/** For plain data this is several times faster than `structuredClone`, and previews copy a great deal. */
function copyOf<T>(data: T): T {
  if (typeof data !== 'object' || data === null) return data;
  if (Array.isArray(data)) return data.map(copyOf) as T;
  const copy = { ...data };
  // A list of effects is never changed, and sharing it shares the stats cached for it.
  for (const key in copy)
    if (typeof copy[key] === 'object' && key !== 'effects') copy[key] = copyOf(copy[key]);
  return copy;
}

export function copyBattle(battle: Battle): Battle {
  return { ...copyOf({ ...battle, board: null }), board: battle.board };
}

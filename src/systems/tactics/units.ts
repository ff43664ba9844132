import type { EnemyKind } from '../catalog/enemies';
import type { HeroKind } from '../catalog/heroes';
import type { Point } from '../core/point';
import type { MachineInstance } from '../core/stateMachine';
import type { Holder } from '../effects/held';
import type { ActionKind } from './content/actions';
import type { Resource, SalvageKind } from './content/resources';
import type { Throwables } from './content/throwables';
import type { Abilities } from './effects/statTypes';

/** Something that takes a number of ticks. */
export interface Timed {
  elapsed: number;
  readonly duration: number;
}

export interface Step extends Timed {
  readonly from: Point;
  /** It was shoved or moved aside, and is not walking. */
  readonly forced: boolean;
}

export type PoseName = ActionKind | 'draw' | 'sheathe' | 'strike' | 'special';

export interface Pose extends Timed {
  readonly name: PoseName;
}

/** Its x and y are the cell that it stands on, or is stepping onto. */
interface Body extends Point {
  readonly id: number;
  /** Whole degrees, from +x toward +y. */
  facing: number;
  step: Step | null;
  /** The cells still to be walked. */
  path: Point[];
  pose: Pose | null;
}

const IDLE_REASONS = ['nothingToGather', 'allTaken', 'noStore'] as const;

/** What a friend is doing, or why it is doing nothing. */
export const ACTIVITIES = [
  'waiting',
  'walking',
  'toTree',
  'chopping',
  'toRock',
  'quarrying',
  'hauling',
  'toSite',
  'building',
  'toRepair',
  'repairing',
  'toSalvage',
  'digging',
  'toShelter',
  'sheltered',
  ...IDLE_REASONS,
] as const;

export type Activity = (typeof ACTIVITIES)[number];
export type IdleReason = (typeof IDLE_REASONS)[number];

export interface Job {
  readonly behaviour: string;
  readonly run: MachineInstance<string, unknown>;
  /** The player chose it, so the job policy leaves it alone. */
  readonly ordered: boolean;
  /** The tree, rock or building that it has reserved. It lapses with the job. */
  readonly claim: number | null;
}

interface FriendBody extends Body {
  job: Job;
  activity: Activity;
  waypoints: Point[];
}

export interface Hero extends FriendBody, Holder {
  readonly role: 'hero';
  readonly kind: HeroKind;
  /** At 0 it has fallen, and is out until dawn. */
  health: number;
  throwables: Throwables;
  /** Left out, it carries its kind's usual two. */
  abilities?: Abilities;
  drawn: boolean;
  carrying: SalvageKind[];
  /** What it has used up this turn. */
  spent: {
    stance: boolean;
    move: boolean;
    action: boolean;
    /** The cells that it has walked. */
    cells?: number;
    /** It has been given its action back. */
    encore?: boolean;
  };
  /** The round in which each resting ability is ready again. */
  readyIn: Partial<Record<ActionKind, number>>;
}

export interface Worker extends FriendBody {
  readonly role: 'worker';
  readonly kind: 'worker';
  pack: { resource: Resource; amount: number };
}

export interface Enemy extends Body, Holder {
  readonly role: 'enemy';
  readonly kind: EnemyKind;
  readonly landing: number;
  health: number;
  /** The cell that it will strike, relative to its own, so that the mark moves when it is shoved. */
  mark: Point | null;
  /** It got nowhere in its last move. */
  stalled: boolean;
  /** Another enemy brought it up out of the ground. */
  isRaised?: boolean;
}

export type Friend = Hero | Worker;
export type Unit = Friend | Enemy;

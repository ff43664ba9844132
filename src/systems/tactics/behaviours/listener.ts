import type { Point } from '../../core/point';
import type { DepositKind, Resource } from '../content/resources';
import type { Activity } from '../units';

/** A cell to stand on, or the id of something to stand beside. */
export type WalkGoal = { readonly cell: Point } | { readonly beside: number };

/** Something that a unit could work on. */
export interface Sighting {
  readonly id: number;
  /** How many other units have reserved it. */
  readonly claims: number;
}

export interface DepositSighting extends Sighting {
  readonly kind: DepositKind;
}

export interface BuildingSighting extends Sighting {
  readonly cells: number;
  readonly hasWorks: boolean;
  /** The ticks that its works would still take one builder. */
  readonly workLeft: number;
  /** The least that the way still costs the farthest of those who have reserved it. */
  readonly farthestClaim: number;
  readonly damaged: boolean;
  readonly store: boolean;
  readonly shelter: boolean;
}

/** Walking and turning. */
export interface Legs {
  /** The ticks that a path of this cost takes it. */
  ticksToWalk(cost: number): number;
  /** Finds the cheapest path to a goal and keeps it. Says whether there is one. */
  planPath(goal: WalkGoal): boolean;
  /** The next cell of the path, and whether it can still be stepped on. */
  ahead(): { readonly turn: number; readonly open: boolean } | undefined;
  isStepping(): boolean;
  /** A tick's turn toward the next cell. */
  turnAhead(): void;
  stepAhead(): void;
  isBeside(id: number): boolean;
  nextWaypoint(): Point | undefined;
  passWaypoint(): void;
}

/** What a unit can find out. */
export interface Eyes {
  buildings(): BuildingSighting[];
  deposit(id: number): DepositSighting | undefined;
  building(id: number): BuildingSighting | undefined;
  isDeposit(id: number): boolean;
  isSalvage(id: number): boolean;
  isBuried(salvage: number): boolean;
  keep(): number | undefined;
  /** The one that is the shortest walk away, of those that can be reached at all. */
  nearest(things: readonly { readonly id: number }[]): { id: number; cost: number } | undefined;
  /** Whether `nearest` would find one, which is far quicker to ask. */
  canReach(things: readonly { readonly id: number }[]): boolean;
  nearestDeposit(
    suits: (deposit: DepositSighting) => boolean,
  ): { id: number; cost: number } | undefined;
  /** Whether it could walk to any deposit, free or not. */
  canReachDeposit(): boolean;
  nearestStore(): number | undefined;
  /** What the wood–stone split wants from this unit. */
  wantedResource(): Resource;
  /** Whether it has a deposit reserved. */
  isOutGathering(): boolean;
  isDuskNear(): boolean;
}

/** Working. */
export interface Hands {
  /** What it has gathered and not yet handed over. */
  pack(): { readonly resource: Resource; readonly amount: number; readonly full: boolean };
  /** A tick of facing a thing and swinging a tool at it. */
  swingAt(id: number): void;
  takeFrom(deposit: number): void;
  handOver(): void;
  addBuildPoint(building: number): void;
  repair(building: number): void;
  dig(salvage: number): void;
  /** Does nothing if the salvage is too heavy. */
  lift(salvage: number): void;
  isCarrying(): boolean;
  goIndoors(): void;
}

/** All that a behaviour may know of the world, or do to it. Each unit has its own. */
export interface Listener extends Legs, Eyes, Hands {
  show(activity: Activity): void;
}

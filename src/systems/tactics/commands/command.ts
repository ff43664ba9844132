import type { Side } from '../../core/compass';
import type { Point } from '../../core/point';
import type { PlacementRefusal } from '../building/placement';
import type { AimRefusal } from '../combat/heroActions';
import type { ActionKind } from '../content/actions';
import type { BuildingKind } from '../content/buildings';
import type { Boon } from '../content/effects/boons';
import type { Events } from '../events';

/** Everything that a player, or a bot, can do. */
export type Command =
  /** By day `queue` adds to the unit's waypoints. At night they are the hero's one move. */
  | { type: 'move'; unit: number; waypoints: readonly Point[]; queue?: boolean }
  | { type: 'work'; unit: number; target: number }
  | { type: 'stance'; hero: number; drawn: boolean }
  | { type: 'act'; hero: number; action: ActionKind; at: Point }
  | { type: 'lift'; hero: number; salvage: number }
  | { type: 'drop'; hero: number }
  | { type: 'build'; kind: BuildingKind; at: Point; facing: Side }
  | { type: 'buildLine'; kind: BuildingKind; from: Point; to: Point }
  | { type: 'upgrade'; building: number }
  | { type: 'sell'; building: number }
  | { type: 'cancel'; building: number }
  | { type: 'split'; stonePercent: number }
  | { type: 'takeBoon'; boon: Boon }
  /** With `wager`, it takes today's. */
  | { type: 'callNight'; wager?: boolean }
  | { type: 'endTurn' };

export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

export type Refusal =
  | PlacementRefusal
  | AimRefusal
  | 'dayOnly'
  | 'atPeace'
  | 'nightOnly'
  | 'notYourTurn'
  | 'gone'
  | 'fallen'
  | 'noPath'
  | 'tooFar'
  | 'cellTaken'
  | 'alreadyMoved'
  | 'alreadyActed'
  | 'sameStance'
  | 'stanceSpent'
  | 'needsDrawn'
  | 'needsSheathed'
  | 'handsFull'
  | 'emptyHanded'
  | 'nothingToLift'
  | 'nothingToThrow'
  | 'tooHeavy'
  | 'resting'
  | 'notAllowed'
  | 'noSuchJob';

/** Deciding is apart from doing: a command is refused, or gives the change that it would make. */
export type Decision = Refusal | ((events: Events) => void);

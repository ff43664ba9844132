import type { Save } from '../../systems/progress/save';
import type { Battle } from '../../systems/tactics/battle';
import type { Difficulty } from '../../systems/tactics/content/difficulties';
import type { Mission } from '../../systems/tactics/mission';
import type { Preparation } from '../../systems/tactics/preparation';
import type { Route } from '../route';
import type { Skirmish } from '../skirmish/Skirmish';

export type TacticsRoute = Extract<Route, { mode: 'tactics' }>;

/** A mission with its place in the game: how it is reached, what follows it, and what it records. */
export interface Outing {
  readonly mission: Mission;
  readonly difficulty: Difficulty;
  readonly preparation?: Preparation;
  /** Starts it afresh. */
  readonly route: TacticsRoute;
  /** Offered after a win. */
  readonly next?: TacticsRoute;
  /** A new player is given advice in it. */
  readonly teaches?: boolean;
  /** Set on a generated island. */
  readonly skirmish?: Skirmish;
  /** In an endless skirmish, the most nights that had been held before it began. */
  readonly bestToBeat?: number;
  /** Called at each dawn, and when the battle is won or lost. */
  readonly record?: (save: Save, battle: Battle) => void;
}

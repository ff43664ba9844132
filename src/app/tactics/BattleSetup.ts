import type { MissionId } from '../../systems/maps/missions';
import type { Haul, HaulBonus } from '../../systems/progress/haul';
import type { ResumePoint } from '../../systems/progress/packedBattle';
import type { Save } from '../../systems/progress/save';
import type { Reward, SavedBattle } from '../../systems/progress/savedBattles';
import type { Battle } from '../../systems/tactics/battle';
import type { LoggedOrder } from '../../systems/tactics/commands/orderLog';
import type { Difficulty } from '../../systems/tactics/content/difficulties';
import type { Mission } from '../../systems/tactics/mission';
import type { Preparation } from '../../systems/tactics/preparation';
import type { ExpeditionController } from '../expedition/ExpeditionController';
import type { BattleRoute, Route } from '../route';
import type { SiegeGame } from '../siege/SiegeGame';
import type { Skirmish } from '../skirmish/Skirmish';

/** A mission with its place in the game: how it is reached, what follows it, and what it records. */
export interface BattleSetup {
  readonly mission: Mission;
  readonly difficulty: Difficulty;
  readonly preparation?: Preparation;
  /** The route that restarts it. */
  readonly route: BattleRoute;
  /** The id to save it under, where something else must find it again. It is then never taken for a glance. */
  readonly saveAs?: string;
  /** The campaign's or the imported map that it is on. */
  readonly map?: string;
  readonly expedition?: ExpeditionController;
  readonly siege?: SiegeGame;
  /** The orders to show, in place of the player's. */
  readonly film?: readonly LoggedOrder[];
  /** Set on a mission of the campaign, with where a win leads. */
  readonly campaign?: { readonly map: MissionId; readonly next: Route };
  /** What was brought from the road, which a win uses up. */
  readonly haul?: Haul;
  /** What the haul has added to the mission's opening. */
  readonly bonus?: HaulBonus;
  /** Set when a saved battle is being continued. */
  readonly resumed?: ResumePoint & { readonly saved: SavedBattle };
  /** A new player is led through it by a pointer. */
  readonly teaches?: boolean;
  /** Set on a generated island. */
  readonly skirmish?: Skirmish;
  /** In an endless skirmish, the most nights that had been held before it began. */
  readonly bestToBeat?: number;
  /** Called within every write of the battle. */
  readonly noteSave?: (save: Save) => void;
  /** Called at each dawn, and when the battle is won, or lost beyond undoing. */
  readonly record?: (save: Save, battle: Battle, gemsPaid: number) => Reward;
}

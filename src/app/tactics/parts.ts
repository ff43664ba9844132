import type { Point } from '../../systems/core/point';
import type { Resource } from '../../systems/tactics/content/resources';
import type { BattleController } from './BattleController';
import type { BoardCamera } from './BoardCamera';
import type { BoonPrompts } from './BoonPrompts';
import type { BuildMode } from './BuildMode';
import type { CameraDirector } from './CameraDirector';
import type { DialogState } from './DialogState';
import type { GameSpeed } from './GameSpeed';
import type { Orders } from './Orders';
import type { PointerState } from './PointerState';
import type { SavingUp } from './SavingUp';
import type { Selection } from './Selection';
import type { Selector } from './Selector';
import type { TurnControl } from './TurnControl';

/** Everything between the player and a battle, each part with one job. */
export interface TacticsParts {
  readonly controller: BattleController;
  readonly camera: BoardCamera;
  readonly selection: Selection;
  readonly orders: Orders;
  readonly pointer: PointerState;
  readonly dialogs: DialogState;
  readonly gameSpeed: GameSpeed;
  readonly savingUp: SavingUp;
  readonly buildMode: BuildMode;
  readonly selector: Selector;
  readonly prompts: BoonPrompts;
  readonly turns: TurnControl;
  readonly director: CameraDirector;
  /** Where the HUD has put each counter, in CSS pixels, for goods to fly to. */
  readonly counters: Partial<Record<Resource | 'gem', Point>>;
}

/** The parts that one view, component or input handler works with. */
export type Parts<Name extends keyof TacticsParts> = Pick<TacticsParts, Name>;

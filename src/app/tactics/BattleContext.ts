import type { ReadonlySignal } from '@preact/signals';
import type { Viewport } from '../../platform/viewport';
import type { ResumePoint } from '../../systems/progress/packedBattle';
import type { Battle } from '../../systems/tactics/battle';
import { BattleController } from './BattleController';
import { BoardCamera } from './BoardCamera';
import { BoonPrompts } from './BoonPrompts';
import { BuildMode } from './BuildMode';
import { CameraDirector } from './CameraDirector';
import { DialogState } from './DialogState';
import { GameSpeed } from './GameSpeed';
import { Orders } from './Orders';
import type { TacticsParts } from './parts';
import type { PointerState } from './PointerState';
import { SavingUp } from './SavingUp';
import { Selection } from './Selection';
import { Selector } from './Selector';
import { TurnControl } from './TurnControl';

/** Makes a battle's parts and wires them together. */
export class BattleContext implements TacticsParts {
  readonly controller: BattleController;
  readonly camera: BoardCamera;
  readonly selection: Selection;
  readonly orders: Orders;
  readonly pointer: PointerState = { hasCursor: false };
  readonly dialogs: DialogState;
  readonly gameSpeed: GameSpeed;
  readonly savingUp: SavingUp;
  readonly buildMode: BuildMode;
  readonly selector: Selector;
  readonly prompts: BoonPrompts;
  readonly turns: TurnControl;
  readonly director: CameraDirector;
  readonly counters: TacticsParts['counters'] = {};

  constructor(
    battle: Battle,
    readonly viewport: ReadonlySignal<Viewport>,
    resumed?: Pick<ResumePoint, 'undoPoints' | 'view'>,
  ) {
    this.controller = new BattleController(battle, resumed?.undoPoints);
    this.camera = new BoardCamera(battle.board, viewport);
    this.selection = new Selection(this.controller);
    this.orders = new Orders(this.controller, this.selection);
    this.dialogs = new DialogState(this.controller);
    this.savingUp = new SavingUp(this.controller);
    this.gameSpeed = new GameSpeed(this.controller, this.savingUp);
    this.buildMode = new BuildMode(this);
    this.selector = new Selector(this);
    this.prompts = new BoonPrompts(this);
    this.turns = new TurnControl(this);
    this.director = new CameraDirector(this, resumed !== undefined);

    this.selection.set(resumed?.view.selected.map((id) => ({ id })) ?? battle.heroes.slice(0, 1));
    if (resumed) this.camera.view = resumed.view;
    this.gameSpeed.setPaused(resumed !== undefined && battle.phase === 'day');
  }

  get battle(): Battle {
    return this.controller.battle;
  }

  watch(): Battle {
    return this.controller.watch();
  }
}

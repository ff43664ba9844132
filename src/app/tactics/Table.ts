import type { ReadonlySignal } from '@preact/signals';
import type { Viewport } from '../../platform/viewport';
import type { Sitting } from '../../systems/progress/packedBattle';
import type { Battle } from '../../systems/tactics/battle';
import { BoardCamera } from './BoardCamera';
import { BuildMode } from './BuildMode';
import { Conductor } from './Conductor';
import { DialogState } from './DialogState';
import { GameSpeed } from './GameSpeed';
import { Orders } from './Orders';
import type { TacticsParts } from './parts';
import type { PointerState } from './PointerState';
import { Selection } from './Selection';
import { Selector } from './Selector';
import { TurnControl } from './TurnControl';

/** Makes a battle's parts and wires them together. */
export class Table implements TacticsParts {
  readonly conductor: Conductor;
  readonly camera: BoardCamera;
  readonly selection: Selection;
  readonly orders: Orders;
  readonly pointer: PointerState = { hasCursor: false };
  readonly dialogs: DialogState;
  readonly gameSpeed: GameSpeed;
  readonly buildMode: BuildMode;
  readonly selector: Selector;
  readonly turns: TurnControl;
  readonly counters: TacticsParts['counters'] = {};

  constructor(
    battle: Battle,
    readonly viewport: ReadonlySignal<Viewport>,
    resumed?: Pick<Sitting, 'undoPoints' | 'view'>,
  ) {
    this.conductor = new Conductor(battle, resumed?.undoPoints);
    this.camera = new BoardCamera(battle.board, viewport, [...battle.heroes, ...battle.buildings]);
    this.selection = new Selection(this.conductor);
    this.orders = new Orders(this.conductor, this.selection);
    this.dialogs = new DialogState(this.conductor);
    this.gameSpeed = new GameSpeed(this.conductor);
    this.buildMode = new BuildMode(this);
    this.selector = new Selector(this);
    this.turns = new TurnControl(this);

    this.selection.set(resumed?.view.selected.map((id) => ({ id })) ?? battle.heroes.slice(0, 1));
    if (resumed) this.camera.view = resumed.view;
    this.gameSpeed.setPaused(resumed !== undefined && battle.phase === 'day');
  }

  get battle(): Battle {
    return this.conductor.battle;
  }

  watch(): Battle {
    return this.conductor.watch();
  }
}

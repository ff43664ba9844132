import type { ReadonlySignal } from '@preact/signals';
import type { Viewport } from '../../platform/viewport';
import type { Sitting } from '../../systems/progress/packedBattle';
import type { Battle } from '../../systems/tactics/battle';
import type { BuildingKind } from '../../systems/tactics/content/buildings';
import type { Hero } from '../../systems/tactics/units';
import { BoardCamera } from './BoardCamera';
import { BuildMode } from './BuildMode';
import { Conductor } from './Conductor';
import { DialogState, type DialogName } from './DialogState';
import { GameSpeed, type DaySpeed } from './GameSpeed';
import { Orders } from './Orders';
import type { TacticsParts } from './parts';
import type { Placing } from './Placing';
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

  // The rest only forwards to the parts. New code calls those.

  get dialog(): DialogName | undefined {
    return this.dialogs.current;
  }

  get isPaused(): boolean {
    return this.gameSpeed.isPaused;
  }

  set isPaused(isPaused: boolean) {
    this.gameSpeed.setPaused(isPaused);
  }

  get speed(): DaySpeed {
    return this.gameSpeed.daySpeed;
  }

  set speed(speed: DaySpeed) {
    this.gameSpeed.setDaySpeed(speed);
  }

  get isHurried(): boolean {
    return this.gameSpeed.isHurried;
  }

  set isHurried(isHurried: boolean) {
    this.gameSpeed.isHurried = isHurried;
  }

  get placing(): Placing | undefined {
    return this.buildMode.placing;
  }

  get isTrayOpen(): boolean {
    return this.buildMode.isTrayOpen;
  }

  get unusedHeroes(): Hero[] {
    return this.turns.unusedHeroes;
  }

  update(change: { dialog?: DialogName; speed?: DaySpeed; isPaused?: boolean }): void {
    if (change.dialog) this.dialogs.open(change.dialog);
    else if ('dialog' in change) this.dialogs.close();
    if (change.speed) this.speed = change.speed;
    if (change.isPaused !== undefined) this.isPaused = change.isPaused;
  }

  select(things: readonly { id: number }[]): void {
    this.selector.select(things);
  }

  selectHero(index: number): void {
    this.selector.selectHero(index);
  }

  toggleTray(): void {
    this.buildMode.toggleTray();
  }

  holdGhost(kind: BuildingKind): void {
    this.buildMode.holdGhost(kind);
  }

  confirmSite(keepHolding: boolean): void {
    this.buildMode.confirmSite(keepHolding);
  }

  undo(): void {
    this.turns.undo();
  }

  requestEndTurn(): void {
    this.turns.requestEndTurn();
  }

  conclude(type: 'endTurn' | 'callNight'): void {
    this.turns.conclude(type);
  }
}

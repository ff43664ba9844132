import type { Point } from '../../systems/core/point';
import { isOnlyTooDear, type Purchase } from '../../systems/tactics/building/savingUp';
import type { BuildingKind } from '../../systems/tactics/content/buildings';
import { isBuilding } from '../../systems/tactics/victim';
import type { BattleController } from './BattleController';
import type { BoardCamera } from './BoardCamera';
import { BuildGhost, siteNear } from './BuildGhost';
import type { DialogState } from './DialogState';
import type { Orders } from './Orders';
import type { PointerState } from './PointerState';
import type { SavingUp } from './SavingUp';
import type { Selection } from './Selection';

interface Needs {
  readonly controller: BattleController;
  readonly camera: BoardCamera;
  readonly selection: Selection;
  readonly orders: Orders;
  readonly pointer: PointerState;
  readonly dialogs: DialogState;
  readonly savingUp: SavingUp;
}

/** Building by day: the tray, the ghost that is chosen from it, and upgrades and sales. */
export class BuildMode {
  private inHand?: 'tray' | BuildGhost;

  constructor(private readonly parts: Needs) {}

  get isTrayOpen(): boolean {
    return this.inHand === 'tray';
  }

  /** By day the kinds are at hand, unless a ghost is held or something else has buttons to show. */
  get showsShortTray(): boolean {
    const { controller, selection } = this.parts;
    const isLooking = selection.things.length > selection.friends.length;
    return controller.battle.phase === 'day' && !this.isActive && !isLooking;
  }

  get ghost(): BuildGhost | undefined {
    return this.inHand === 'tray' ? undefined : this.inHand;
  }

  get isActive(): boolean {
    return this.inHand !== undefined;
  }

  /** What the player is about to buy: the ghost where it stands, or the upgrade that is being asked about. */
  get purchase(): Purchase | undefined {
    const { dialogs, selection } = this.parts;
    const building = selection.things.find(isBuilding);
    if (dialogs.current === 'upgrade' && building)
      return { type: 'upgrade', building: building.id };
    return this.ghost?.purchase;
  }

  toggleTray(): void {
    const opens = this.parts.controller.battle.phase === 'day' && !this.isTrayOpen;
    this.take(opens ? 'tray' : undefined);
  }

  holdGhost(kind: BuildingKind): void {
    const { orders, pointer } = this.parts;
    const cursor = pointer.hasCursor ? pointer.target?.cell : undefined;
    orders.cancel();
    this.take(new BuildGhost(this.parts, kind, cursor ?? this.siteInView(kind)));
  }

  /** Brings a ghost that left the board with the mouse back into view, so that it is seen to turn. */
  showGhost(): void {
    if (this.ghost?.hidden) this.ghost.moveTo(this.siteInView(this.ghost.kind));
  }

  rotateGhost(): void {
    this.showGhost();
    this.ghost?.rotate();
  }

  /** `keepHolding` leaves the ghost in hand, for placing another. */
  confirmSite(keepHolding: boolean): void {
    const { controller, savingUp, selection } = this.parts;
    const purchase = this.ghost?.purchase;
    const onPlaced = (): void => {
      selection.set([]);
      if (!keepHolding) this.leave();
    };
    if (savingUp.isUnderWay) return;
    // Someone who is placing one after another has not stopped to read what the wait would be.
    if (purchase && !keepHolding && isOnlyTooDear(controller.battle, purchase))
      savingUp.begin(purchase, onPlaced);
    else if (this.ghost?.confirm()) onPlaced();
  }

  /** Buys the upgrade that is being asked about, after saving up if need be. */
  confirmUpgrade(): void {
    const { controller, dialogs, savingUp, selection } = this.parts;
    const { purchase } = this;
    dialogs.close();
    if (!purchase) return;
    if (isOnlyTooDear(controller.battle, purchase)) savingUp.begin(purchase);
    else controller.give([purchase], selection.things.find(isBuilding));
  }

  leave(): void {
    this.take(undefined);
  }

  /** Asks whether to do that to the selected building, or says why it cannot be done. */
  offer(type: 'upgrade' | 'sell'): void {
    const building = this.parts.selection.things.find(isBuilding);
    if (building) this.parts.dialogs.askBefore({ type, building: building.id }, building);
  }

  private take(inHand: BuildMode['inHand']): void {
    this.parts.savingUp.stop();
    this.inHand = inHand;
    this.parts.controller.refresh();
  }

  private siteInView(kind: BuildingKind): Point {
    const { controller, camera } = this.parts;
    const { width, height } = camera.viewport.peek();
    return siteNear(controller.battle, kind, camera.cellAt({ x: width / 2, y: height / 2 }));
  }
}

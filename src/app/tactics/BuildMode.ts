import type { Point } from '../../systems/core/point';
import type { BuildingKind } from '../../systems/tactics/content/buildings';
import type { BoardCamera } from './BoardCamera';
import type { Conductor } from './Conductor';
import type { DialogState } from './DialogState';
import type { Orders } from './Orders';
import { isBuilding } from './picking';
import { Placing, siteNear } from './Placing';
import type { PointerState } from './PointerState';
import type { Selection } from './Selection';

interface Needs {
  readonly conductor: Conductor;
  readonly camera: BoardCamera;
  readonly selection: Selection;
  readonly orders: Orders;
  readonly pointer: PointerState;
  readonly dialogs: DialogState;
}

/** Building by day: the tray, the ghost that is chosen from it, and upgrades and sales. */
export class BuildMode {
  private inHand?: 'tray' | Placing;

  constructor(private readonly parts: Needs) {}

  get isTrayOpen(): boolean {
    return this.inHand === 'tray';
  }

  get placing(): Placing | undefined {
    return this.inHand === 'tray' ? undefined : this.inHand;
  }

  get isActive(): boolean {
    return this.inHand !== undefined;
  }

  toggleTray(): void {
    const opens = this.parts.conductor.battle.phase === 'day' && !this.isTrayOpen;
    this.take(opens ? 'tray' : undefined);
  }

  holdGhost(kind: BuildingKind): void {
    const { conductor, orders, pointer } = this.parts;
    const cursor = pointer.hasCursor ? pointer.target?.cell : undefined;
    orders.cancel();
    this.take(new Placing(conductor, kind, cursor ?? this.siteInView(kind)));
  }

  /** Brings a ghost that left the board with the mouse back into view, so that it is seen to turn. */
  showGhost(): void {
    if (this.placing?.hidden) this.placing.moveTo(this.siteInView(this.placing.kind));
  }

  rotateGhost(): void {
    this.showGhost();
    this.placing?.rotate();
  }

  /** `keepHolding` leaves the ghost in hand, for placing another. */
  confirmSite(keepHolding: boolean): void {
    if (!this.placing?.confirm()) return;
    this.parts.selection.set([]);
    if (!keepHolding) this.leave();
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
    this.inHand = inHand;
    this.parts.conductor.refresh();
  }

  private siteInView(kind: BuildingKind): Point {
    const { conductor, camera } = this.parts;
    const { width, height } = camera.viewport.peek();
    return siteNear(conductor.battle, kind, camera.cellAt({ x: width / 2, y: height / 2 }));
  }
}

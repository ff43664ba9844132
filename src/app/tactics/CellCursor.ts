import { isPointerless } from '../../platform/input/device';
import { offsetBy, stepAcross, turnSide } from '../../systems/core/compass';
import { samePoint, type Point } from '../../systems/core/point';
import { structureOf } from '../../systems/tactics/content/buildings';
import { barrelsOf, cellOf, keepOf } from '../../systems/tactics/lookup';
import { contains } from '../../systems/tactics/terrain/board';
import { rangeBetween } from '../../systems/tactics/terrain/range';
import type { BoardPointer } from './BoardPointer';
import type { Parts } from './parts';
import { targetOn } from './targetAt';
import { looseThings, thingOn } from './things';

type CursorParts = Parts<
  | 'controller'
  | 'camera'
  | 'selection'
  | 'orders'
  | 'pointer'
  | 'dialogs'
  | 'gameSpeed'
  | 'buildMode'
>;

/** Points at the board for the keys and the gamepad, until a mouse or a finger takes over. */
export class CellCursor {
  private shownFor = '';

  constructor(
    private readonly parts: CursorParts,
    private readonly boardPointer: BoardPointer,
  ) {}

  /** It runs along the grid: right is down-right on the screen, and the others follow round. */
  step(screenSide: number): void {
    const { camera } = this.parts;
    const { battle } = this.parts.controller;
    const from = this.cell;
    if (!from) return;
    const next = offsetBy(from, stepAcross(turnSide(screenSide, -camera.projection.turn)));
    this.moveTo(contains(battle.board, next) ? next : from);
  }

  /** Goes to the next of the things that matter now, or to the one before. */
  jump(by: 1 | -1): void {
    const from = this.cell;
    const cells = this.landmarks.filter(
      (cell, index, all) => all.findIndex((other) => samePoint(other, cell)) === index,
    );
    const index = cells.findIndex((cell) => from && samePoint(cell, from));
    const next = cells.at((index < 0 ? Math.min(by, 0) : index + by) % cells.length);
    if (next) this.moveTo(next);
  }

  activate(shift: boolean): void {
    const { parts, cell } = this;
    const { orders, controller } = parts;
    const { ghost } = parts.buildMode;
    controller.finishOrder();
    if (!controller.takesOrders) parts.gameSpeed.isHurried = true;
    else if (orders.plan && !shift && !orders.queueing) orders.commit();
    else if (!cell) return;
    else if (!parts.pointer.target && !ghost) this.moveTo(cell);
    else if (ghost?.isLine && !ghost.lineFrom) ghost.startLine(cell);
    else this.boardPointer.activate(targetOn(parts, cell), shift);
  }

  /** Keeps its preview true as the board changes. With nothing else to point with, it always shows. */
  follow(): void {
    const { parts } = this;
    const cell =
      (parts.pointer.hasCursor || isPointerless()) && !parts.dialogs.current && this.cell;
    if (
      cell &&
      (!parts.pointer.hasCursor || !parts.pointer.target || this.keyAt(cell) !== this.shownFor)
    )
      this.show(cell);
  }

  private get cell(): Point | undefined {
    const { selection } = this.parts;
    const { ghost } = this.parts.buildMode;
    const { target: pointed } = this.parts.pointer;
    const { battle } = this.parts.controller;
    const place = [ghost?.at, pointed?.cell, selection.things[0], keepOf(battle)].find(
      (candidate) => candidate && contains(battle.board, candidate),
    );
    return place && cellOf(place);
  }

  /** At night the enemies and then the barrels, nearest first, and by day what can be built on or fetched. */
  private get landmarks(): Point[] {
    const { selection } = this.parts;
    const { battle } = this.parts.controller;
    const home = selection.hero ?? keepOf(battle) ?? { x: 0, y: 0 };
    const byRangeFromHome = (places: readonly Point[]): Point[] =>
      places.map(cellOf).sort((a, b) => rangeBetween(a, home) - rangeBetween(b, home));
    const loose = byRangeFromHome(looseThings(battle));
    if (battle.phase !== 'day')
      return [...byRangeFromHome(battle.enemies), ...byRangeFromHome(barrelsOf(battle)), ...loose];
    const buildings = battle.buildings.filter(({ kind }) => !structureOf(kind).laidInLines);
    return [...byRangeFromHome(buildings), ...loose, ...byRangeFromHome(battle.landings)];
  }

  private moveTo(cell: Point): void {
    this.show(cell);
    this.parts.camera.reveal(cell);
  }

  private show(cell: Point): void {
    this.boardPointer.pointByKeys(cell);
    this.shownFor = this.keyAt(cell);
  }

  private keyAt(cell: Point): string {
    const { controller, orders, selection } = this.parts;
    const { battle } = controller;
    return [
      thingOn(battle, cell)?.id,
      controller.changes,
      orders.aiming,
      selection.hero?.id,
    ].join();
  }
}

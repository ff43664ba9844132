import type { Gesture, Press } from '../../platform/input/gestures';
import type { Point } from '../../systems/core/point';
import { friendsOf } from '../../systems/tactics/lookup';
import { contains } from '../../systems/tactics/terrain/board';
import { cancelPending } from './cancelPending';
import { isUnit, placeOf, statureOf } from './picking';
import type { Placing } from './Placing';
import type { Target } from './Selection';
import type { Parts } from './parts';
import { targetAt, targetOn } from './targetAt';

type InputParts = Parts<
  | 'conductor'
  | 'camera'
  | 'selection'
  | 'selector'
  | 'orders'
  | 'pointer'
  | 'dialogs'
  | 'gameSpeed'
  | 'buildMode'
>;

/** A left drag shorter than this, in CSS pixels, was a click with a moving hand. */
const LEAST_BOX = 24;

/** Reads taps, drags and pinches on the board as selections, orders and camera moves. */
export class BoardPointer {
  private drag?: 'pan' | 'box' | 'ghost';
  private mouse?: Point;
  private hoveredFor = '';

  constructor(private readonly table: InputParts) {}

  onGesture(gesture: Gesture): void {
    const { table } = this;
    if (gesture.kind === 'leave' && table.pointer.hasCursor) return;
    table.pointer.hasCursor = false;
    switch (gesture.kind) {
      case 'hover':
        this.mouse = gesture.at;
        this.followMouse();
        break;
      case 'leave':
        this.forgetMouse();
        break;
      case 'tap':
        this.tap(gesture.press);
        break;
      case 'dragStart':
        this.drag = this.startDrag(gesture.press);
        break;
      case 'drag':
        if (gesture.press.device === 'mouse') this.mouse = gesture.at;
        if (this.drag === 'pan') table.camera.pan(gesture.by);
        else if (this.drag === 'box')
          table.pointer.box = { from: gesture.press.from, to: gesture.at };
        else table.buildMode.placing?.moveTo(table.camera.cellAt(gesture.at));
        break;
      case 'dragEnd':
        this.endDrag(gesture.press, gesture.at, gesture.overHud);
        break;
      case 'dragCancel':
        this.drag = table.pointer.box = undefined;
        break;
      case 'zoom':
        table.camera.zoomAround(gesture.at, gesture.scale);
        table.camera.pan(gesture.by);
        break;
      case 'swipe':
        break;
    }
  }

  /** Keeps the hover true when the board moves or changes under a still mouse. */
  followMouse(): void {
    const { table, mouse } = this;
    if (!mouse || this.drag || table.dialogs.current) return;
    const target = targetAt(table, mouse);
    const key = [
      target.cell.x,
      target.cell.y,
      target.thing?.id,
      table.conductor.changes,
      table.orders.aiming,
      table.selection.hero?.id,
    ].join();
    table.buildMode.placing?.moveTo(target.cell);
    if (key === this.hoveredFor) return;
    this.hoveredFor = key;
    this.point(target);
  }

  /** Hands the pointing over to the keyboard's cell cursor. */
  pointByKeys(cell: Point): void {
    this.mouse = undefined;
    this.table.pointer.hasCursor = true;
    this.table.buildMode.placing?.moveTo(cell);
    this.point(targetOn(this.table, cell));
  }

  /** A left click, or Enter on the cell cursor. */
  activate(target: Target, shift: boolean): void {
    const { table } = this;
    const { orders } = table;
    const { placing } = table.buildMode;
    if (placing) {
      placing.moveTo(target.cell);
      table.buildMode.confirmSite(shift || placing.isLine);
    } else if (!orders.give(target, shift)) {
      this.pick(target, shift);
    }
    this.hoveredFor = '';
  }

  private point(target: Target): void {
    this.table.pointer.target = target;
    this.table.orders.preview(target);
  }

  private forgetMouse(): void {
    const { table } = this;
    this.mouse = table.pointer.target = undefined;
    this.hoveredFor = '';
    if (table.buildMode.placing) table.buildMode.placing.hidden = true;
    const { orders } = table;
    const [lastQueued] = orders.queued.slice(-1);
    orders.preview(lastQueued && { cell: lastQueued });
  }

  private tap(press: Press): void {
    const { table } = this;
    table.conductor.finishOrder();
    if (!table.conductor.takesOrders) table.gameSpeed.isHurried = true;
    if (press.device === 'touch') {
      this.mouse = table.pointer.target = undefined;
      this.touch(targetAt(table, press.from));
    } else if (press.button === 'primary') {
      this.activate(targetAt(table, press.from, { choosing: press.shift }), press.shift);
    } else if (press.button === 'secondary') {
      this.rightClick(press);
    }
  }

  private rightClick(press: Press): void {
    const { table } = this;
    if (table.buildMode.placing || table.orders.aiming) {
      cancelPending(table);
      return;
    }
    const target = targetAt(table, press.from, { choosing: press.shift, ordering: true });
    // With no job to do there, the order is simply to go.
    if (!table.orders.give(target, press.shift))
      table.orders.give({ cell: target.cell }, press.shift);
  }

  /** A finger has no hover, so whatever cannot be taken back is shown first, and confirmed after. */
  private touch(target: Target): void {
    const { orders, conductor } = this.table;
    const { placing } = this.table.buildMode;
    const { battle } = conductor;
    if (placing) {
      touchWhilePlacing(placing, target.cell);
    } else if (battle.phase === 'day') {
      if (!orders.give(target, false)) this.pick(target, false);
    } else if (orders.isPreviewing(target)) {
      orders.commit();
    } else if (!orders.preview(target)) {
      this.pick(target, false);
    } else if (orders.plan?.refusal) {
      conductor.refuse(orders.plan.refusal, target.cell);
      orders.preview(undefined);
      // An enemy that is out of reach can still be looked at.
      if (target.thing && !orders.aiming) this.pick(target, false);
    } else {
      orders.queuePreviewed();
    }
  }

  private pick({ cell, thing }: Target, shift: boolean): void {
    const { table } = this;
    if (!thing)
      table.selector.select([], contains(table.conductor.battle.board, cell) ? cell : undefined);
    else
      table.selector.select(shift && isUnit(thing) ? [...table.selection.friends, thing] : [thing]);
  }

  private startDrag(press: Press): BoardPointer['drag'] {
    const { camera } = this.table;
    const { placing } = this.table.buildMode;
    const { battle } = this.table.conductor;
    const cell = camera.cellAt(press.from);
    if (press.button !== 'primary') return 'pan';
    if (press.device === 'touch') return placing?.holds(cell) ? 'ghost' : 'pan';
    if (placing?.isLine) placing.startLine(cell);
    if (placing) return 'ghost';
    return battle.phase === 'day' ? 'box' : 'pan';
  }

  private endDrag(press: Press, at: Point, overHud: boolean): void {
    const { table, drag } = this;
    this.drag = table.pointer.box = undefined;
    if (press.device !== 'mouse') return;
    const isSlip = Math.hypot(at.x - press.from.x, at.y - press.from.y) < LEAST_BOX;
    if (drag === 'ghost') {
      if (!overHud)
        table.buildMode.confirmSite(press.shift || table.buildMode.placing?.isLine === true);
      if (table.buildMode.placing?.lineFrom) table.buildMode.placing.startLine(undefined);
    } else if (isSlip) {
      this.tap(press);
    } else if (drag === 'box') {
      this.selectBox(press.from, at);
    }
  }

  private selectBox(from: Point, to: Point): void {
    const { table } = this;
    const isBetween = (value: number, a: number, b: number): boolean =>
      (value - a) * (value - b) <= 0;
    const boxed = friendsOf(table.conductor.battle).filter((friend) => {
      const { x, y } = table.camera.toScreen(placeOf(friend), statureOf(friend) / 3);
      return isBetween(x, from.x, to.x) && isBetween(y, from.y, to.y);
    });
    table.selector.select(boxed);
  }
}

/** A wall takes two taps, for its start and its end. A third moves the end. */
function touchWhilePlacing(placing: Placing, cell: Point): void {
  if (placing.isLine && !placing.lineFrom) placing.startLine(cell);
  else placing.moveTo(cell);
}

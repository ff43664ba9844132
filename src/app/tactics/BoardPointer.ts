import type { Gesture, Press } from '../../platform/input/gestures';
import type { Point } from '../../systems/core/point';
import { friendsOf } from '../../systems/tactics/lookup';
import { patchAt } from '../../systems/tactics/ground/patches';
import { contains } from '../../systems/tactics/terrain/board';
import type { BuildGhost } from './BuildGhost';
import { cancelPending } from './cancelPending';
import type { Parts } from './parts';
import type { Target } from './Selection';
import { targetAt, targetOn } from './targetAt';
import { arrivalOn, isBuriedFind, isUnit, placeOf, statureOf } from './things';

type InputParts = Parts<
  | 'controller'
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

  constructor(private readonly parts: InputParts) {}

  onGesture(gesture: Gesture): void {
    const { parts } = this;
    if (gesture.kind === 'leave' && parts.pointer.hasCursor) return;
    parts.pointer.hasCursor = false;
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
        if (this.drag === 'pan') parts.camera.pan(gesture.by);
        else if (this.drag === 'box')
          parts.pointer.box = { from: gesture.press.from, to: gesture.at };
        else parts.buildMode.ghost?.moveTo(parts.camera.cellAt(gesture.at));
        break;
      case 'dragEnd':
        this.endDrag(gesture.press, gesture.at, gesture.overHud);
        break;
      case 'dragCancel':
        this.drag = parts.pointer.box = undefined;
        break;
      case 'zoom':
        parts.camera.zoomAround(gesture.at, gesture.scale);
        parts.camera.pan(gesture.by);
        break;
      case 'swipe':
        break;
    }
  }

  /** Keeps the hover true when the board moves or changes under a still mouse. */
  followMouse(): void {
    const { parts, mouse } = this;
    if (!mouse || this.drag || parts.dialogs.current) return;
    const target = targetAt(parts, mouse);
    const key = [
      target.cell.x,
      target.cell.y,
      target.thing?.id,
      parts.controller.changes,
      parts.orders.aiming,
      parts.selection.hero?.id,
    ].join();
    parts.buildMode.ghost?.moveTo(target.cell);
    if (key === this.hoveredFor) return;
    this.hoveredFor = key;
    this.point(target);
  }

  /** Hands the pointing over to the keyboard's cell cursor. */
  pointByKeys(cell: Point): void {
    this.mouse = undefined;
    this.parts.pointer.hasCursor = true;
    this.parts.buildMode.ghost?.moveTo(cell);
    this.point(targetOn(this.parts, cell));
  }

  /** A left click, or Enter on the cell cursor. */
  activate(target: Target, shift: boolean): void {
    const { parts } = this;
    const { orders } = parts;
    const { ghost } = parts.buildMode;
    if (ghost) {
      ghost.moveTo(target.cell);
      parts.buildMode.confirmSite(shift || ghost.isLine);
    } else if (!orders.give(target, shift)) {
      this.pick(target, shift);
    }
    this.hoveredFor = '';
  }

  private point(target: Target): void {
    this.parts.pointer.target = target;
    this.parts.orders.preview(target);
  }

  private forgetMouse(): void {
    const { parts } = this;
    this.mouse = parts.pointer.target = undefined;
    this.hoveredFor = '';
    if (parts.buildMode.ghost) parts.buildMode.ghost.hidden = true;
    const { orders } = parts;
    const [lastQueued] = orders.queued.slice(-1);
    orders.preview(lastQueued && { cell: lastQueued });
  }

  private tap(press: Press): void {
    const { parts } = this;
    parts.controller.finishOrder();
    if (!parts.controller.takesOrders) parts.gameSpeed.isHurried = true;
    if (press.device === 'touch') {
      this.mouse = parts.pointer.target = undefined;
      this.touch(targetAt(parts, press.from));
    } else if (press.button === 'primary') {
      this.activate(targetAt(parts, press.from, { choosing: press.shift }), press.shift);
    } else if (press.button === 'secondary') {
      this.rightClick(press);
    }
  }

  private rightClick(press: Press): void {
    const { parts } = this;
    if (parts.buildMode.ghost || parts.orders.aiming) {
      cancelPending(parts);
      return;
    }
    const target = targetAt(parts, press.from, { choosing: press.shift, ordering: true });
    // With no job to do there, the order is simply to go.
    if (!parts.orders.give(target, press.shift))
      parts.orders.give({ cell: target.cell }, press.shift);
  }

  /** A finger has no hover, so whatever cannot be taken back is shown first, and confirmed after. */
  private touch(target: Target): void {
    const { orders, controller } = this.parts;
    const { ghost } = this.parts.buildMode;
    const { battle } = controller;
    if (ghost) {
      touchWhilePlacing(ghost, target.cell);
    } else if (battle.phase === 'day') {
      // Digging for one find loses the other, so its card comes first.
      if (isBuriedFind(target.thing) || !orders.give(target, false)) this.pick(target, false);
    } else if (orders.isPreviewing(target)) {
      orders.commit();
    } else if (!orders.preview(target)) {
      this.pick(target, false);
    } else if (orders.plan?.refusal) {
      controller.refuse(orders.plan.refusal, target.cell);
      orders.preview(undefined);
      // What is out of reach can still be looked at.
      const isOfNote =
        target.thing ?? patchAt(battle, target.cell) ?? arrivalOn(battle, target.cell);
      if (isOfNote && !orders.aiming) this.pick(target, false);
    } else {
      orders.keepPreviewedStep();
    }
  }

  private pick({ cell, thing }: Target, shift: boolean): void {
    const { parts } = this;
    const { battle } = parts.controller;
    const isLooking =
      battle.phase === 'night' &&
      !parts.selection.hero &&
      (parts.selection.things.length > 0 || parts.selection.cell !== undefined);
    if (isLooking && (!thing || parts.selection.has(thing))) parts.selector.backToHero();
    else if (!thing) parts.selector.select([], contains(battle.board, cell) ? cell : undefined);
    else
      parts.selector.select(shift && isUnit(thing) ? [...parts.selection.friends, thing] : [thing]);
  }

  private startDrag(press: Press): BoardPointer['drag'] {
    const { camera } = this.parts;
    const { ghost } = this.parts.buildMode;
    const { battle } = this.parts.controller;
    const cell = camera.cellAt(press.from);
    if (press.button !== 'primary') return 'pan';
    if (press.device === 'touch') return ghost?.holds(cell) ? 'ghost' : 'pan';
    if (ghost?.isLine) ghost.startLine(cell);
    if (ghost) return 'ghost';
    return battle.phase === 'day' ? 'box' : 'pan';
  }

  private endDrag(press: Press, at: Point, overHud: boolean): void {
    const { parts, drag } = this;
    this.drag = parts.pointer.box = undefined;
    if (press.device !== 'mouse') return;
    const isSlip = Math.hypot(at.x - press.from.x, at.y - press.from.y) < LEAST_BOX;
    if (drag === 'ghost') {
      if (!overHud)
        parts.buildMode.confirmSite(press.shift || parts.buildMode.ghost?.isLine === true);
      if (parts.buildMode.ghost?.lineFrom) parts.buildMode.ghost.startLine(undefined);
    } else if (isSlip) {
      this.tap(press);
    } else if (drag === 'box') {
      this.selectBox(press.from, at);
    }
  }

  private selectBox(from: Point, to: Point): void {
    const { parts } = this;
    const isBetween = (value: number, a: number, b: number): boolean =>
      (value - a) * (value - b) <= 0;
    const boxed = friendsOf(parts.controller.battle).filter((friend) => {
      const { x, y } = parts.camera.toScreen(placeOf(friend), statureOf(friend) / 3);
      return isBetween(x, from.x, to.x) && isBetween(y, from.y, to.y);
    });
    parts.selector.select(boxed);
  }
}

/** A wall takes two taps, for its start and its end. A third moves the end. */
function touchWhilePlacing(ghost: BuildGhost, cell: Point): void {
  if (ghost.isLine && !ghost.lineFrom) ghost.startLine(cell);
  else ghost.moveTo(cell);
}

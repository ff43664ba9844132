import { distanceBetween, pointBetween, type Point } from '../../systems/core/point';

export type Device = 'mouse' | 'touch';
export type Button = 'primary' | 'middle' | 'secondary';
export type SwipeDirection = 'left' | 'right' | 'up' | 'down';

/** How a press began. All positions are in CSS pixels. */
export interface Press {
  readonly from: Point;
  readonly device: Device;
  readonly button: Button;
  readonly shift: boolean;
}

export type Gesture =
  | { kind: 'hover'; at: Point }
  /** The mouse has left the play area, or gone over the HUD. */
  | { kind: 'leave' }
  | { kind: 'tap'; press: Press }
  | { kind: 'swipe'; direction: SwipeDirection }
  | { kind: 'dragStart'; press: Press }
  | { kind: 'drag'; press: Press; at: Point; by: Point }
  | { kind: 'dragEnd'; press: Press; at: Point; overHud: boolean }
  /** The drag in progress will have no end: undo whatever it began. */
  | { kind: 'dragCancel' }
  /** Two fingers or the wheel: grow by `scale` around `at`, and shift by `by`. */
  | { kind: 'zoom'; at: Point; by: Point; scale: number };

/** A press may wander this far and still be a tap. */
const TAP_SLOP = 10;
const SWIPE_LENGTH = 22;
/** A thumb hooks as it lifts, so a second swipe in one stroke must be more deliberate. */
const REPEAT_SWIPE_LENGTH = 56;

interface Stroke {
  readonly press: Press;
  dragging: boolean;
  swipeFrom: Point;
  lastSwipe?: SwipeDirection;
}

/**
 * Turns presses, moves and releases into gestures. A stroke is reported both as a drag and as
 * swipes, and each mode takes the reading that it needs. A gesture lasts until all fingers lift.
 */
export class GestureRecogniser {
  private readonly pointers = new Map<number, Point>();
  /** Set only while the gesture has had no more than one finger. */
  private stroke?: Stroke;

  constructor(private readonly emit: (gesture: Gesture) => void) {}

  down(id: number, press: Press): void {
    // A pointer that goes down twice has lost its release.
    if (this.pointers.has(id)) this.reset();
    this.pointers.set(id, press.from);
    if (this.pointers.size === 1) this.stroke = { press, dragging: false, swipeFrom: press.from };
    else this.abandonStroke();
  }

  move(id: number, at: Point): void {
    const before = this.pointers.get(id);
    if (!before) return;
    this.pointers.set(id, at);
    if (this.stroke) this.extend(this.stroke, before, at);
    else this.pinch(id, before, at);
  }

  up(id: number, at: Point, overHud = false): void {
    if (!this.pointers.has(id)) return;
    const { stroke } = this;
    if (stroke && !stroke.dragging) this.move(id, at);
    this.pointers.delete(id);
    this.stroke = undefined;
    if (!stroke) return;
    if (!stroke.dragging) {
      this.emit({ kind: 'tap', press: stroke.press });
      return;
    }
    // A flick too short to fire on the way is still a swipe, or it would be nothing at all.
    if (!stroke.lastSwipe) this.swipe(stroke, at, TAP_SLOP);
    this.emit({ kind: 'dragEnd', press: stroke.press, at, overHud });
  }

  reset(): void {
    this.pointers.clear();
    this.abandonStroke();
  }

  private abandonStroke(): void {
    const wasDragging = this.stroke?.dragging;
    this.stroke = undefined;
    if (wasDragging) this.emit({ kind: 'dragCancel' });
  }

  private extend(stroke: Stroke, before: Point, at: Point): void {
    const { press } = stroke;
    const from = stroke.dragging ? before : press.from;
    if (!stroke.dragging) {
      if (distanceBetween(press.from, at) < TAP_SLOP) return;
      stroke.dragging = true;
      this.emit({ kind: 'dragStart', press });
    }
    this.emit({ kind: 'drag', press, at, by: { x: at.x - from.x, y: at.y - from.y } });
    this.swipe(stroke, at, stroke.lastSwipe ? REPEAT_SWIPE_LENGTH : SWIPE_LENGTH);
  }

  private swipe(stroke: Stroke, at: Point, leastLength: number): void {
    const direction = directionOf(stroke.swipeFrom, at);
    if (direction === stroke.lastSwipe) {
      stroke.swipeFrom = at;
    } else if (distanceBetween(stroke.swipeFrom, at) >= leastLength) {
      stroke.swipeFrom = at;
      stroke.lastSwipe = direction;
      if (stroke.press.button === 'primary') this.emit({ kind: 'swipe', direction });
    }
  }

  private pinch(id: number, before: Point, at: Point): void {
    const pair = [...this.pointers].slice(0, 2);
    const other = pair.find(([otherId]) => otherId !== id)?.[1];
    if (!other || !pair.some(([pairId]) => pairId === id)) return;
    this.emit({
      kind: 'zoom',
      at: pointBetween(before, other, 0.5),
      by: { x: (at.x - before.x) / 2, y: (at.y - before.y) / 2 },
      scale: Math.max(1, distanceBetween(at, other)) / Math.max(1, distanceBetween(before, other)),
    });
  }
}

function directionOf(from: Point, to: Point): SwipeDirection {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  if (Math.abs(dx) >= Math.abs(dy)) return dx < 0 ? 'left' : 'right';
  return dy < 0 ? 'up' : 'down';
}

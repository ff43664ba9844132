import { distanceBetween, pointBetween, type Point } from '../../systems/core/point';

export type Device = 'mouse' | 'touch';
export type PointerButton = 'primary' | 'middle' | 'secondary';
export type SwipeDirection = 'left' | 'right' | 'up' | 'down';

/** How a press began. All positions are in CSS pixels. */
export interface Press {
  readonly from: Point;
  readonly device: Device;
  readonly button: PointerButton;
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
  at: Point;
  /** It has gone too far to be a tap. */
  hasMoved: boolean;
  /** It has shared the screen with another finger, and so is no drag. */
  hasCompany: boolean;
  /** Another finger has come and gone beside it, so its lifting means nothing. */
  isResting: boolean;
  swipeFrom: Point;
  lastSwipe?: SwipeDirection;
}

/**
 * Turns presses, moves and releases into gestures. A lone stroke is reported both as a drag and as
 * swipes, and each mode takes the reading that it needs. Two fingers are a pinch until all have
 * lifted, unless `readsFingersApart`: then each taps and swipes for itself.
 */
export class GestureRecogniser {
  /** In the order that they went down. */
  private readonly strokes = new Map<number, Stroke>();

  constructor(
    private readonly emit: (gesture: Gesture) => void,
    private readonly readsFingersApart: () => boolean = () => false,
  ) {}

  down(id: number, press: Press): void {
    // A pointer that goes down twice has lost its release.
    this.cancel(id);
    const { from } = press;
    const hasCompany = this.strokes.size > 0;
    const others = [...this.strokes.values()];
    this.strokes.set(id, {
      press,
      at: from,
      hasMoved: false,
      hasCompany,
      isResting: false,
      swipeFrom: from,
    });
    for (const other of others) this.giveUpDrag(other);
  }

  move(id: number, at: Point): void {
    const stroke = this.strokes.get(id);
    if (!stroke) return;
    const before = stroke.at;
    stroke.at = at;
    if (this.isPinching(stroke)) this.pinch(stroke, before);
    else this.extend(stroke, before);
  }

  /** A mouse has one press and one release however many buttons go down, and tells the rest as moves. */
  moveMouse(id: number, at: Point, held: readonly PointerButton[], overHud = false): void {
    const stroke = this.strokes.get(id);
    if (!stroke || held.includes(stroke.press.button)) this.move(id, at);
    else if (held.length > 0) this.up(id, at, overHud);
    else this.cancel(id);
  }

  up(id: number, at: Point, overHud = false): void {
    const stroke = this.strokes.get(id);
    if (!stroke) return;
    const counts = !stroke.isResting && !this.isPinching(stroke);
    if (counts && !stroke.hasMoved) this.move(id, at);
    this.restThoseBefore(stroke);
    if (!this.strokes.delete(id) || !counts) return;
    const { press } = stroke;
    if (!stroke.hasMoved) {
      this.emit({ kind: 'tap', press });
      return;
    }
    // A flick too short to fire on the way is still a swipe, or it would be nothing at all.
    if (!stroke.lastSwipe) this.swipe(stroke, at, TAP_SLOP);
    if (!stroke.hasCompany) this.emit({ kind: 'dragEnd', press, at, overHud });
  }

  /** This pointer will have no release. The others go on. */
  cancel(id: number): void {
    const stroke = this.strokes.get(id);
    this.strokes.delete(id);
    if (stroke) this.giveUpDrag(stroke);
  }

  reset(): void {
    for (const id of this.strokes.keys()) this.cancel(id);
  }

  private isPinching(stroke: Stroke): boolean {
    return stroke.hasCompany && !this.readsFingersApart();
  }

  private giveUpDrag(stroke: Stroke): void {
    const wasDragging = stroke.hasMoved && !stroke.hasCompany;
    stroke.hasCompany = true;
    if (wasDragging) this.emit({ kind: 'dragCancel' });
  }

  /** A resting thumb creeps, and that must not add up to a swipe. */
  private restThoseBefore(lifted: Stroke): void {
    for (const stroke of this.strokes.values()) {
      if (stroke === lifted) return;
      stroke.isResting = true;
      stroke.swipeFrom = stroke.at;
    }
  }

  private extend(stroke: Stroke, before: Point): void {
    const { press, at } = stroke;
    const from = stroke.hasMoved ? before : press.from;
    if (!stroke.hasMoved) {
      if (distanceBetween(press.from, at) < TAP_SLOP) return;
      stroke.hasMoved = true;
      if (!stroke.hasCompany) this.emit({ kind: 'dragStart', press });
    }
    if (!stroke.hasCompany)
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

  private pinch(stroke: Stroke, before: Point): void {
    const { at } = stroke;
    const pair = [...this.strokes.values()].slice(0, 2);
    const other = pair.find((each) => each !== stroke)?.at;
    if (!other || !pair.includes(stroke)) return;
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

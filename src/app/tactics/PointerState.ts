import type { Point } from '../../systems/core/point';
import type { Target } from './Selection';

/** What the player is pointing at, and with what. */
export interface PointerState {
  /** What the mouse or the keyboard's cell cursor is on. */
  target?: Target;
  /** The cell cursor does the pointing. */
  hasCursor: boolean;
  /** The selection box being dragged, in CSS pixels. */
  box?: { from: Point; to: Point };
}

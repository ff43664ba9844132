import type { Gesture, SwipeDirection } from '../../platform/input/gestures';
import type { RunInput } from '../../systems/runner/hero/body';

const SWIPES: Readonly<Record<SwipeDirection, RunInput>> = {
  left: 'left',
  right: 'right',
  up: 'jump',
  down: 'slide',
};

export function commandFor(gesture: Gesture): RunInput | undefined {
  if (gesture.kind === 'swipe') return SWIPES[gesture.direction];
  return gesture.kind === 'tap' && gesture.press.button === 'primary' ? 'strike' : undefined;
}

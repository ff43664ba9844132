import type { Gesture, SwipeDirection } from '../../platform/input/gestures';
import type { KeyBindings } from '../../platform/input/keyBindings';
import type { Command } from '../../systems/runner/hero/body';

export const RUNNER_KEYS: KeyBindings<Command | 'pause'> = {
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  jump: ['ArrowUp', 'KeyW', 'Space'],
  slide: ['ArrowDown', 'KeyS'],
  strike: ['KeyK', 'Enter', 'NumpadEnter'],
  pause: ['KeyP', 'Escape'],
};

const SWIPES: Readonly<Record<SwipeDirection, Command>> = {
  left: 'left',
  right: 'right',
  up: 'jump',
  down: 'slide',
};

export function commandFor(gesture: Gesture): Command | undefined {
  if (gesture.kind === 'swipe') return SWIPES[gesture.direction];
  return gesture.kind === 'tap' && gesture.press.button === 'primary' ? 'strike' : undefined;
}

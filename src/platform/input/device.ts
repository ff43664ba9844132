import { signal } from '@preact/signals';
import type { Device } from './gestures';

/** `mouse` has the keyboard beside it, and `keys` is the keyboard alone. */
export type InputDevice = Device | 'keys' | 'pad';

/** What the player last used, so that hints and buttons can suit it. */
export const device = signal<InputDevice>('mouse');

/** With nothing to point with, the player needs the focus or the cell cursor to be somewhere. */
export function isPointerless(): boolean {
  return device.value === 'keys' || device.value === 'pad';
}

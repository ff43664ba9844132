import type { KeyPress } from './keyBindings';

const BUTTON_KEYS = ['Enter', 'NumpadEnter', 'Space'];

/** A focused control keeps the keys that work it, and the browser keeps its shortcuts. */
function belongsToPage(event: KeyboardEvent): boolean {
  const { target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return true;
  if (target instanceof HTMLInputElement) return event.code !== 'Escape';
  return target instanceof HTMLButtonElement && BUTTON_KEYS.includes(event.code);
}

/**
 * Reports key presses for the life of the page, and keeps `held` up to date.
 * `onPress` says whether the key is one of the game's: only those lose their default.
 */
export function listenForKeys(held: Set<string>, onPress: (press: KeyPress) => boolean): void {
  addEventListener('keydown', (event) => {
    if (belongsToPage(event)) return;
    held.add(event.code);
    if (onPress({ code: event.code, shift: event.shiftKey, repeat: event.repeat })) {
      event.preventDefault();
    }
  });
  addEventListener('keyup', (event) => held.delete(event.code));
}

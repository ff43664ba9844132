import { device } from './device';
import type { KeyPress } from './keyBindings';
import { askForKeyLayout, learnKey } from './keyLayout';

const BUTTON_KEYS = ['Enter', 'NumpadEnter', 'Space'];
const KEYS_THAT_LEAVE_A_FIELD = ['Escape', 'ArrowUp', 'ArrowDown'];
/** A hand on the mouse has no use for these. */
const POINTING_KEYS = /^(Arrow|Tab$|Enter$)/;

const pressesButton = ({ target, code }: KeyboardEvent): boolean =>
  target instanceof HTMLButtonElement && BUTTON_KEYS.includes(code);

/** A focused control keeps the keys that work it. */
function belongsToControl(event: KeyboardEvent): boolean {
  if (event.target instanceof HTMLInputElement)
    return !KEYS_THAT_LEAVE_A_FIELD.includes(event.code);
  return pressesButton(event);
}

export function isBrowserShortcut({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}

/**
 * Reports key presses for the life of the page, and keeps `held` up to date.
 * `onPress` says whether the key is one of the game's: only those lose their default.
 */
export function listenForKeys(held: Set<string>, onPress: (press: KeyPress) => boolean): void {
  askForKeyLayout();
  addEventListener('keydown', (event) => {
    const { code, shiftKey: shift, repeat } = event;
    // A form's autofill sends key events that name no key.
    if (!code || isBrowserShortcut(event)) return;
    learnKey(event);
    const isTyping = event.target instanceof HTMLInputElement;
    if (!isTyping && (device.peek() !== 'mouse' || POINTING_KEYS.test(code))) device.value = 'keys';
    // A held key would go on to answer the dialog that it has opened.
    if (repeat && pressesButton(event)) event.preventDefault();
    if (belongsToControl(event)) return;
    held.add(code);
    if (onPress({ code, shift, repeat })) event.preventDefault();
  });
  const release = (event: KeyboardEvent): void => {
    if (event.type === 'keyup') held.delete(event.code);
    // A Mac reports no release while Command is down. A key that is still held will repeat.
    if (event.metaKey || event.key === 'Meta') held.clear();
  };
  addEventListener('keydown', release, { capture: true });
  addEventListener('keyup', release, { capture: true });
  // Nor is a release reported while the browser's own menu is open.
  addEventListener('contextmenu', (event) => event.defaultPrevented || held.clear());
}

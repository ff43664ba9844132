import { MENU_KEYS, type Actions, type Mode } from '../../app/controls/actions';
import { bindings } from '../../app/controls/bindings';
import { TEXT, wordFor } from '../../locales/text';
import { device } from '../../platform/input/device';
import type { KeyBindings } from '../../platform/input/keyBindings';
import { keyLayout } from '../../platform/input/keyLayout';
import { isPadCode, PAD_SHIFT } from '../../platform/input/PadReader';
import type { Direction } from '../focus/nearest';

const words = TEXT.controls;

/** As on a US keyboard, where the layout is not known. */
const SIGNS: Readonly<Partial<Record<string, string>>> = {
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  IntlBackslash: '<',
  Semicolon: ';',
  Quote: '’',
  Comma: ',',
  Period: '.',
  Slash: '/',
};

/** What is printed on a key or a button. */
export function nameOfKey(code: string): string {
  const named = wordFor(words.keyNames, code);
  if (named) return named;
  if (code.startsWith('Numpad')) return words.numberPad({ key: code.replace('Numpad', '') });
  // Some layouts type a digit only with Shift, but all print it on the key.
  const typed = code.startsWith('Digit') ? undefined : keyLayout.value.get(code);
  const name = typed?.trim() || (SIGNS[code] ?? code.replace(/^(Key|Digit|Pad)/, ''));
  return name.length === 1 && name !== 'ß' ? name.toUpperCase() : name;
}

const isPad = (): boolean => device.value === 'pad';

/** An action's codes on the device in use. */
export function codesFor<Name extends Mode>(mode: Name, action: Actions[Name]): string[] {
  const keys: KeyBindings<Actions[Name]> = bindings.value[mode];
  return keys[action].filter((code) => isPadCode(code) === isPad());
}

/** The name of an action's first key, or of its button while a gamepad is in use, if it has one. */
export function keyFor<Name extends Mode>(mode: Name, action: Actions[Name]): string | undefined {
  return codesFor(mode, action).map(nameOfKey)[0];
}

export function tacticsKey(action: Actions['tactics']): string | undefined {
  return keyFor('tactics', action);
}

/** What moves the cell cursor, or pans the view. */
export function fourKeys(kind: 'cursor' | 'pan'): string {
  if (isPad()) return kind === 'cursor' ? words.dPad : words.rightStick;
  const codes = (['Up', 'Left', 'Down', 'Right'] as const).flatMap((way) =>
    codesFor('tactics', `${kind}${way}`),
  );
  if (codes.every((code) => code.startsWith('Arrow'))) return words.arrows;
  const names = codes.map(nameOfKey);
  return names.join(names.every((name) => name.length === 1) ? '' : ' ');
}

export const queueKey = (): string => nameOfKey(isPad() ? PAD_SHIFT : 'Shift');

/** What goes from the board to the HUD's buttons. */
export const buttonsKey = (): string =>
  (isPad() ? MENU_KEYS.buttons : ['Tab']).map(nameOfKey).join();

/** An arrow key or a way of the d-pad is drawn where there is room. */
export function arrowOn(code: string): Direction | undefined {
  const way = code.replace(/^(Arrow|Pad)/, '').toLowerCase();
  return (['up', 'down', 'left', 'right'] as const).find((direction) => direction === way);
}

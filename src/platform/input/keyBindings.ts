import { keysOf } from '../../systems/core/lists';

/**
 * Keys are named by `event.code`, their place on the keyboard, so that any layout works.
 * A gamepad's buttons have codes too, and go the same way.
 */
export type KeyBindings<Action extends string> = Readonly<Record<Action, readonly string[]>>;

export interface KeyPress {
  readonly code: string;
  readonly shift: boolean;
  /** The key is being held, and this is a repeat of it. */
  readonly repeat: boolean;
}

/** The number pad stands in for the main keys, unless it has been given jobs of its own. */
export function actionsFor<Action extends string>(
  bindings: KeyBindings<Action>,
  code: string,
): Action[] {
  const boundTo = (key: string): Action[] =>
    keysOf(bindings).filter((action) => bindings[action].includes(key));
  const own = boundTo(code);
  if (own.length > 0) return own;
  return boundTo(code.replace('NumpadEnter', 'Enter').replace(/^Numpad(?=\d)/, 'Digit'));
}

/** Esc, Tab and Shift have fixed jobs, and the browser and the system have the rest of these. */
export function canBind(code: string): boolean {
  const reserved = /^(Escape|Tab|Shift|Control|Alt|Meta|OS|CapsLock|F\d|Pad|Unidentified)/;
  return /^[A-Z]\w{1,24}$/.test(code) && !reserved.test(code);
}

/** Puts a key in another's place. If it had a job, the two swap, so no action is ever left keyless. */
export function swapKeys<Action extends string>(
  bindings: KeyBindings<Action>,
  old: string,
  code: string,
): KeyBindings<Action> {
  const swapped = (key: string): string => (key === old ? code : key === code ? old : key);
  const entries = keysOf(bindings).map((action) => [action, bindings[action].map(swapped)]);
  return Object.fromEntries(entries) as KeyBindings<Action>;
}

export type KeyChanges = Record<string, string[]>;

export function changesFrom<Action extends string>(
  usual: KeyBindings<Action>,
  bindings: KeyBindings<Action>,
): KeyChanges {
  const changed = keysOf(usual).filter(
    (action) => usual[action].join() !== bindings[action].join(),
  );
  return Object.fromEntries(changed.map((action) => [action, [...bindings[action]]]));
}

/** Replays changes as swaps, so that whatever a save holds, each key has one job. */
export function withChanges<Action extends string>(
  usual: KeyBindings<Action>,
  changes: KeyChanges = {},
): KeyBindings<Action> {
  let bindings = usual;
  for (const action of keysOf(usual)) {
    changes[action]?.forEach((code, slot) => {
      const old = bindings[action][slot];
      if (old && canBind(old) && canBind(code)) bindings = swapKeys(bindings, old, code);
    });
  }
  return bindings;
}

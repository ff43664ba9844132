import { keysOf } from '../../systems/core/lists';

/** Keys are named by `event.code`, their place on the keyboard, so that any layout works. */
export type KeyBindings<Action extends string> = Readonly<Record<Action, readonly string[]>>;

export function actionFor<Action extends string>(
  bindings: KeyBindings<Action>,
  code: string,
): Action | undefined {
  return keysOf(bindings).find((action) => bindings[action].includes(code));
}

export interface KeyPress {
  readonly code: string;
  readonly shift: boolean;
  /** The key is being held, and this is the keyboard repeating it. */
  readonly repeat: boolean;
}

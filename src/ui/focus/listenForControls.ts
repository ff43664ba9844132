import { computed } from '@preact/signals';
import type { App } from '../../app/App';
import { MENU_KEYS } from '../../app/controls/actions';
import { catchBackButton } from '../../platform/history';
import { listenForGamepads } from '../../platform/input/gamepad';
import type { KeyPress } from '../../platform/input/keyBindings';
import { listenForKeys } from '../../platform/input/keyboard';
import { backStep } from './backStep';
import { topDialog } from './dialogs';
import { keepFocus } from './keepFocus';
import { controlsIn, focus, focusedIn } from './moveFocus';
import { focusStage } from './stage';
import { steerMenu } from './steerMenu';

/** In quarter turns. The board's rows slant, and a stick pushed along one should follow it. */
const BOARD_LEAN = 0.22;

/** Sends the keys, the gamepad and the Back button to the top dialog, else the screen, else the game. */
export function listenForControls(app: App, root: HTMLElement): void {
  const mode = (): string | undefined =>
    app.status.peek().kind === 'ready' ? app.play.peek()?.mode : undefined;
  const isInPlay = (): boolean => mode() === 'runner' || mode() === 'tactics';
  const menu = (): Element | undefined =>
    topDialog.peek()?.element ?? (isInPlay() ? undefined : root);

  /** The HUD of tactics is a menu for as long as one of its buttons has the focus. */
  function steerHud(press: KeyPress): boolean {
    const focused = focusedIn(root);
    if (MENU_KEYS.buttons.includes(press.code)) {
      if (press.repeat) return true;
      const [first] = [...root.querySelectorAll('.bottom-bar')].flatMap(controlsIn);
      if (focused) focusStage();
      else focus(first);
      return true;
    }
    if (!focused) return false;
    return steerMenu(root, press, () => {
      if (focused.closest('.tray')) app.onKey(press);
      focusStage();
    });
  }

  function onPress(press: KeyPress): boolean {
    const dialog = topDialog.peek();
    if (dialog) {
      const { onDismiss, isPauseMenu = false } = dialog.options();
      return steerMenu(dialog.element, press, onDismiss) || (isPauseMenu && app.onKey(press));
    }
    if (!isInPlay()) return steerMenu(root, press, backStep(app));
    return (mode() === 'tactics' && steerHud(press)) || app.onKey(press);
  }

  listenForKeys(app.heldKeys, onPress);
  listenForGamepads(app.heldKeys, {
    onPress,
    onPlugged: (isIn) => app.onPadPlugged(isIn),
    lean: () => (mode() === 'tactics' && !focusedIn(root) ? BOARD_LEAN : 0),
  });
  keepFocus(root, menu);
  catchBackButton(computed(() => backStep(app)));
}

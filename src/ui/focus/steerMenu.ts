import { MENU_KEYS } from '../../app/controls/actions';
import { playSound } from '../../app/sound/playSound';
import { actionsFor, type KeyPress } from '../../platform/input/keyBindings';
import { focus, focusedIn, focusFirst, scrollBody, stepFrom } from './moveFocus';
import type { Direction } from './nearest';

function slide(slider: HTMLInputElement, by: number): void {
  slider.stepUp(by);
  slider.dispatchEvent(new Event('input', { bubbles: true }));
}

function step(scope: Element, from: HTMLElement, direction: Direction): void {
  const isSideways = direction === 'left' || direction === 'right';
  if (isSideways && from instanceof HTMLInputElement && from.type === 'range') {
    slide(from, (direction === 'left') === (document.dir !== 'rtl') ? -1 : 1);
    return;
  }
  const next = stepFrom(scope, from, direction);
  focus(next);
  if (next) playSound('focus');
}

function turnTab(scope: Element, by: number): void {
  const tabs = [...scope.querySelectorAll<HTMLElement>('.tab')];
  const shown = tabs.findIndex((tab) => tab.matches('[aria-pressed=true]'));
  const next = tabs.at((shown + by) % tabs.length);
  focus(next);
  next?.click();
}

/** Works the controls inside `scope` by the keys or the gamepad. Says whether the press was a menu's. */
export function steerMenu(scope: Element, { code, repeat }: KeyPress, back?: () => void): boolean {
  const [action] = actionsFor(MENU_KEYS, code);
  const focused = focusedIn(scope);
  switch (action) {
    case undefined:
    case 'buttons':
      return false;
    case 'back':
      if (!repeat) back?.();
      break;
    case 'press':
      if (!focused) focusFirst(scope);
      else if (!repeat) focused.click();
      break;
    case 'lastTab':
    case 'nextTab':
      if (!repeat) turnTab(scope, action === 'nextTab' ? 1 : -1);
      break;
    case 'scrollUp':
    case 'scrollDown':
      scrollBody(scope, action === 'scrollUp' ? 'up' : 'down');
      break;
    default:
      if (focused) step(scope, focused, action);
      else focusFirst(scope);
  }
  return true;
}

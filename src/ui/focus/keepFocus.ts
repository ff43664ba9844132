import { isPointerless } from '../../platform/input/device';
import { focusedIn, focusFirst, focusNear } from './moveFocus';

/**
 * For the keys and the gamepad, gives each new menu its first focus. When a focused button goes,
 * its nearest neighbour takes over. `menu` is whatever holds the buttons now, if anything does.
 */
export function keepFocus(root: HTMLElement, menu: () => Element | undefined): void {
  let last: { dialog: Element | null; box: DOMRect } | undefined;
  root.addEventListener('focusin', ({ target }) => {
    if (target instanceof Element)
      last = { dialog: target.closest('dialog'), box: target.getBoundingClientRect() };
  });
  new MutationObserver(() => {
    const scope = menu();
    if (!scope || !isPointerless() || !document.hasFocus() || focusedIn(scope)) return;
    if (last?.dialog === scope) focusNear(scope, last.box);
    else focusFirst(scope);
  }).observe(root, { childList: true, subtree: true });
}

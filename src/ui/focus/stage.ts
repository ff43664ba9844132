import { useLayoutEffect } from 'preact/hooks';
import { isPointerless } from '../../platform/input/device';

const stage = (): HTMLElement | null => document.getElementById('stage');

/** Hands the keys back to the game. */
export function focusStage(): void {
  stage()?.focus({ preventScroll: true });
}

/** While a mode is in play its canvas has a name and a tab stop, and a screen reader passes keys to it. */
export function useStage(name: string): void {
  useLayoutEffect(() => {
    const element = stage();
    if (!element) return undefined;
    element.setAttribute('role', 'application');
    element.setAttribute('aria-label', name);
    element.tabIndex = 0;
    if (isPointerless()) focusStage();
    return () => {
      element.removeAttribute('role');
      element.removeAttribute('aria-label');
      element.tabIndex = -1;
    };
  }, [name]);
}

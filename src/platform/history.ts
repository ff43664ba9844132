import { effect, type ReadonlySignal } from '@preact/signals';
import { isBrowserShortcut } from './input/keyboard';

/** The state of the one entry that the game adds to the history, for Back to take off again. */
const GUARD = 'duskward.guard';

let shownQuery: string | undefined;

const isGuarded = (): boolean => history.state === GUARD;

function write(how: 'pushState' | 'replaceState', state: unknown): void {
  try {
    history[how](state, '', location.pathname + (shownQuery ?? location.search));
  } catch {
    // A sandboxed frame may refuse, and has no address bar to keep true.
  }
}

/** Shows a query in the address bar, so that a reload comes back to the same mode. */
export function showQuery(query: string): void {
  shownQuery = query;
  write('replaceState', history.state);
}

/** Has the browser's Back button take `step` while there is one, and leave as usual when not. */
export function catchBackButton(step: ReadonlySignal<(() => void) | undefined>): void {
  let wasGuarded = isGuarded();
  // Chrome's Back skips a page that has added an entry with no gesture since the last Back. So the
  // guard is added once, and after that the page steps forward on to it again.
  let isTouched = false;
  let isGuardAhead = false;

  function guard(): void {
    if (!step.value || wasGuarded) return;
    if (isGuardAhead) {
      isGuardAhead = isTouched = false;
      history.forward();
    } else if (isTouched) {
      write('pushState', GUARD);
      wasGuarded = isGuarded();
    }
  }

  effect(guard);
  const onTouch = (event: Event): void => {
    // Esc and the browser's shortcuts, Alt+Left among them, are no gesture to it.
    if (event instanceof KeyboardEvent && (event.key === 'Escape' || isBrowserShortcut(event)))
      return;
    isTouched = true;
    guard();
  };
  for (const type of ['keydown', 'click', 'pointerup'])
    addEventListener(type, onTouch, { capture: true });
  // What lies ahead on coming back may be another site.
  addEventListener('pagehide', () => (isGuardAhead = false));
  addEventListener('popstate', () => {
    const isBack = wasGuarded && !isGuarded();
    const take = step.peek();
    write('replaceState', history.state);
    if (isBack && take) take();
    wasGuarded = isGuarded();
    isGuardAhead = isBack && take !== undefined;
    isTouched = false;
    if (isBack && !take) history.back();
    // Only once the step has been drawn is it known whether there is another.
    else setTimeout(guard);
  });
}

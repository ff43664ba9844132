import { effect, type ReadonlySignal } from '@preact/signals';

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
  // A visitor who has touched nothing keeps their history as it was.
  let isTouched = false;

  function guard(): void {
    if (!step.value || !isTouched || wasGuarded) return;
    write('pushState', GUARD);
    wasGuarded = isGuarded();
  }

  effect(guard);
  for (const type of ['pointerup', 'keyup', 'click']) {
    const onTouch = (): void => {
      isTouched = true;
      guard();
    };
    addEventListener(type, onTouch, { capture: true });
  }
  addEventListener('popstate', () => {
    const isBack = wasGuarded && !isGuarded();
    const take = step.peek();
    write('replaceState', history.state);
    if (isBack && take) take();
    wasGuarded = isGuarded();
    if (isBack && !take) history.back();
    // Only once the step has been drawn is it known whether there is another.
    else setTimeout(guard);
  });
}

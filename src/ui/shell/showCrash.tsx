import { render } from 'preact';
import type { App } from '../../app/App';
import { LoadingScreen } from './LoadingScreen';

/** Saves, stops all input, and says what happened. */
export function showCrash(app: App, root: HTMLElement, error: Error): void {
  const status = { kind: 'crashed', cause: error.message } as const;
  try {
    app.suspend();
  } finally {
    // The interface may be what broke, so this is drawn in a new root.
    const fresh = root.cloneNode() as HTMLElement;
    root.replaceWith(fresh);
    render(<LoadingScreen status={status} />, fresh);
    app.status.value = status;
  }
}

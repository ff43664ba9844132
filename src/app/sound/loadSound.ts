import { effect } from '@preact/signals';
import type { App } from '../App';

/** Fetches the sound once the game is playable. If that fails, the game stays silent. */
export function loadSound(app: App): void {
  let isAsked = false;
  effect(() => {
    if (app.status.value.kind !== 'ready' || isAsked || !('AudioContext' in window)) return;
    isAsked = true;
    import('./startSound').then(({ startSound }) => startSound(app)).catch(() => undefined);
  });
}

import { effect, untracked } from '@preact/signals';
import {
  downloadForOffline,
  isSavingData,
  refreshOfflineCopy,
} from '../platform/offline/offlineCopy';
import { startServiceWorker } from '../platform/offline/updates';
import type { App } from './App';

/** Keeps what has been shown for offline play. The rest follows once play begins, unless data is being saved. */
export function keepOffline({ status, play }: App): void {
  let hasStarted = false;
  effect(() => {
    if (status.value.kind !== 'ready') return;
    const isPlaying = play.value?.mode === 'runner' || play.value?.mode === 'tactics';
    untracked(() => {
      if (!hasStarted) startServiceWorker();
      hasStarted = true;
      if (isPlaying && !isSavingData()) downloadForOffline();
      else void refreshOfflineCopy();
    });
  });
}

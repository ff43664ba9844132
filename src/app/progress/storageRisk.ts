import { computed, signal } from '@preact/signals';
import { askForLastingStorage, isInForeignFrame } from '../../platform/storage';
import type { Save } from '../../systems/progress/save';
import type { App } from '../App';

/** Why the browser might forget the save. It is known only once there is progress to lose. */
export const storageRisk = signal<'framed' | 'evictable'>();

function hasProgress({ journal, tactics }: Save): boolean {
  return journal.goalsDone.length > 0 || tactics.victories.length > 0;
}

/** Asks the browser to keep the save, at the first moment that there is progress and nothing is being played. */
export function watchStorageRisk(app: App): void {
  const isDue = computed(() => hasProgress(app.profile.save.value) && isBetweenGames(app));
  isDue.subscribe((due) => {
    if (!due) return;
    void askForLastingStorage().then((isLasting) => {
      if (!isLasting) storageRisk.value = isInForeignFrame() ? 'framed' : 'evictable';
    });
  });
}

/** On the title, the campaign's map or a result. */
export function isBetweenGames({ status, play }: App): boolean {
  const now = play.value;
  if (status.value.kind !== 'ready' || !now) return false;
  if (now.mode === 'runner') return now.session.phase.value.kind === 'result';
  if (now.mode !== 'tactics') return true;
  now.session.parts.watch();
  return now.session.showsResult;
}

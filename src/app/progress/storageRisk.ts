import { computed, signal } from '@preact/signals';
import { askForLastingStorage, isInForeignFrame } from '../../platform/lastingStorage';
import type { Save } from '../../systems/progress/save';
import type { App } from '../App';
import { isBetweenGames } from '../isBetweenGames';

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

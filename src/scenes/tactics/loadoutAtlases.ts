import type { AtlasName } from '../../platform/art/generated';
import type { Battle } from '../../systems/tactics/battle';
import { isThrowable, throwablesIn } from '../../systems/tactics/loadout';

/** A battle that is resumed may have its last throwable already in the air. */
export function loadoutAtlases({ heroes, agenda }: Battle): AtlasName[] {
  const isNeeded =
    heroes.some(({ throwables }) => throwablesIn(throwables).length > 0) ||
    agenda.some((beat) => beat.kind === 'action' && isThrowable(beat.action));
  return isNeeded ? ['throwables'] : [];
}

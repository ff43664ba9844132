import { ACTION_LOOKS } from '../../app/tactics/looks/actions';
import type { AtlasName } from '../../platform/art/generated';
import type { Battle } from '../../systems/tactics/battle';
import { throwablesIn } from '../../systems/tactics/loadout';

/** A battle that is resumed may have its last throwable already in the air. */
export function loadoutAtlases({ heroes, agenda }: Battle): AtlasName[] {
  const actions = [
    ...heroes.flatMap(({ throwables }) => throwablesIn(throwables)),
    ...agenda.flatMap((beat) => (beat.kind === 'action' ? beat.action : [])),
  ];
  return actions.flatMap((action) => ACTION_LOOKS[action].atlas ?? []);
}

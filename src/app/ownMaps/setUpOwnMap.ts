import { LINK_LIMITS } from '../../systems/core/linkLimits';
import { hashText } from '../../systems/core/random';
import { OWN_MAP_PREFIX } from '../../systems/maps/missions';
import { readMapText } from '../../systems/maps/own/mapLink';
import type { Difficulty } from '../../systems/tactics/content/difficulties';
import type { Mission } from '../../systems/tactics/mission';
import type { BattleSetup } from '../tactics/BattleSetup';
import { addBesideOthers } from './importMaps';
import { deviceLibrary } from './MapLibrary';
import { contentOf } from './versions';

/** An imported map, if it is on this device. It records nothing, or a map full of chests would farm gems. */
export function setUpOwnMap(
  map: string,
  difficulty: Difficulty,
  saved?: Mission,
): BattleSetup | undefined {
  deviceLibrary.catchUp();
  const mission = saved ?? deviceLibrary.find(map)?.mission;
  return mission && { mission, difficulty, map, route: { mode: 'tactics', map, difficulty } };
}

/** Adds a map from a link to the library, unless it is there already. Gives its id, if the link is whole. */
export function takeLinkedMap(text: string): string | undefined {
  const mission = text.length <= LINK_LIMITS.read ? readMapText(text) : undefined;
  if (!mission) return undefined;
  deviceLibrary.catchUp();
  const same = deviceLibrary.all.find((map) => contentOf(map) === contentOf({ mission }));
  return (
    same?.id ??
    addBesideOthers(deviceLibrary, { id: OWN_MAP_PREFIX + hashText(text).toString(36), mission })
  );
}

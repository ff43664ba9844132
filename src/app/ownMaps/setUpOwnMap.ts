import type { Difficulty } from '../../systems/tactics/content/difficulties';
import type { Mission } from '../../systems/tactics/mission';
import type { BattleSetup } from '../tactics/BattleSetup';
import { deviceLibrary } from './MapLibrary';

/** An imported map, if it is on this device. It records nothing, or a map of chests would be a mint. */
export function setUpOwnMap(
  map: string,
  difficulty: Difficulty,
  saved?: Mission,
): BattleSetup | undefined {
  deviceLibrary.catchUp();
  const mission = saved ?? deviceLibrary.find(map)?.mission;
  return mission && { mission, difficulty, route: { mode: 'tactics', map, difficulty } };
}

import type { Difficulty } from '../../systems/tactics/content/difficulties';
import type { Mission } from '../../systems/tactics/mission';
import type { Outing } from '../tactics/Outing';
import { deviceShelf } from './Shelf';

/** An imported map, if it is on this device. It records nothing, or a map of chests would be a mint. */
export function ownOuting(
  map: string,
  difficulty: Difficulty,
  saved?: Mission,
): Outing | undefined {
  deviceShelf.catchUp();
  const mission = saved ?? deviceShelf.find(map)?.mission;
  return mission && { mission, difficulty, route: { mode: 'tactics', map, difficulty } };
}

import type { Mission } from '../tactics/mission';
import { checkMap } from './checkMap';
import { MapProblem } from './MapProblem';
import type { ReadText } from './tiled/LinkedFiles';

/** Reads a Tiled map that can be played, or throws a `MapProblem` with all that is wrong. */
export async function readMission(file: string, readText: ReadText): Promise<Mission> {
  const { mission, problems } = await checkMap(file, readText);
  if (!mission || problems.length > 0) throw new MapProblem(...problems);
  return mission;
}

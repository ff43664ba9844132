import { downloadText } from '../../platform/download';
import { keysOf } from '../../systems/core/lists';
import { MAP_FOLDER, mapFileOf, MISSION_IDS } from '../../systems/maps/missions';
import { readMission } from '../../systems/maps/readMission';
import { DIFFICULTIES } from '../../systems/tactics/content/difficulties';
import type { Route } from '../route';
import type { SessionContext } from '../Session';
import { TacticsSession } from './TacticsSession';

export type AddressTrouble = 'unknownMap' | 'unknownDifficulty' | 'noIslandSeeds';

/** Fetches the route's mission. What an address gets wrong is reported, and its default used. */
export async function openMission(
  context: SessionContext,
  route: Extract<Route, { mode: 'tactics' }>,
  report: (trouble: AddressTrouble) => void,
): Promise<TacticsSession> {
  const named = MISSION_IDS.find((id) => id === route.map);
  const difficulty = keysOf(DIFFICULTIES).find((name) => name === route.difficulty);
  if (route.map && !named) report('unknownMap');
  else if (route.seed && !named) report('noIslandSeeds');
  else if (route.difficulty && !difficulty) report('unknownDifficulty');

  const id = named ?? MISSION_IDS[0];
  const mission = await readMission(mapFileOf(id), (file) => downloadText(MAP_FOLDER + file));
  return new TacticsSession(context, id, mission, difficulty ?? 'normal');
}

import { keysOf } from '../../systems/core/lists';
import { MISSION_IDS } from '../../systems/maps/missions';
import { DIFFICULTIES } from '../../systems/tactics/content/difficulties';
import type { SessionContext } from '../Session';
import { islandOuting } from './islandOuting';
import type { TacticsRoute } from './Outing';
import { TacticsSession } from './TacticsSession';

export type AddressTrouble = 'unknownMap' | 'unknownDifficulty' | 'noIslandSeeds';

/** Fetches the route's mission. What an address gets wrong is reported, and its default used. */
export async function openMission(
  context: SessionContext,
  route: TacticsRoute,
  report: (trouble: AddressTrouble) => void,
): Promise<TacticsSession> {
  const named = keysOf(DIFFICULTIES).find((name) => name === route.difficulty);
  if (route.difficulty && !named) report('unknownDifficulty');
  const difficulty = named ?? 'normal';

  const map = MISSION_IDS.find((id) => id === route.map);
  if (route.map && !map) report('unknownMap');
  else if (route.seed && !map) report('noIslandSeeds');
  return new TacticsSession(context, await islandOuting(map ?? MISSION_IDS[0], difficulty));
}

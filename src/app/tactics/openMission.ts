import { downloadCode } from '../../platform/download';
import { keysOf } from '../../systems/core/lists';
import { MISSION_IDS, OWN_MAP_PREFIX } from '../../systems/maps/missions';
import { DIFFICULTIES } from '../../systems/tactics/content/difficulties';
import type { SessionContext } from '../Session';
import type { SkirmishTrouble } from '../skirmish/skirmishOuting';
import { islandOuting } from './islandOuting';
import type { TacticsRoute } from './Outing';
import { TacticsSession } from './TacticsSession';

export type AddressTrouble = 'unknownMap' | 'unknownOwnMap' | 'unknownDifficulty' | SkirmishTrouble;

/** Fetches the route's mission. What an address gets wrong is reported, and its default used. */
export async function openMission(
  context: SessionContext,
  route: TacticsRoute,
  report: (trouble: AddressTrouble) => void,
): Promise<TacticsSession> {
  if (route.seed && !route.map) {
    const { readSkirmish, skirmishOuting } = await downloadCode(
      'skirmishOuting.js',
      import('../skirmish/skirmishOuting'),
    );
    const skirmish = readSkirmish({ ...route, seed: route.seed }, report);
    return new TacticsSession(
      context,
      skirmishOuting(skirmish, context.profile.save.peek().skirmish),
    );
  }

  const named = keysOf(DIFFICULTIES).find((name) => name === route.difficulty);
  if (route.difficulty && !named) report('unknownDifficulty');
  const difficulty = named ?? 'normal';

  const isOwn = route.map?.startsWith(OWN_MAP_PREFIX);
  if (route.map && isOwn) {
    const { ownOuting } = await downloadCode('ownOuting.js', import('../ownMaps/ownOuting'));
    const outing = ownOuting(route.map, difficulty);
    if (outing) return new TacticsSession(context, outing);
  }

  const map = MISSION_IDS.find((id) => id === route.map);
  if (route.map && !map) report(isOwn ? 'unknownOwnMap' : 'unknownMap');
  return new TacticsSession(context, await islandOuting(map ?? MISSION_IDS[0], difficulty));
}

import { downloadCode } from '../../platform/download';
import { keysOf } from '../../systems/core/lists';
import { MISSION_IDS, OWN_MAP_PREFIX } from '../../systems/maps/missions';
import { unpackBattle } from '../../systems/progress/packedBattle';
import { findBattle } from '../../systems/progress/savedBattles';
import { DIFFICULTIES } from '../../systems/tactics/content/difficulties';
import type { Mission } from '../../systems/tactics/mission';
import { downloadMission } from '../downloadMission';
import type { TacticsRoute } from '../route';
import type { SessionContext } from '../Session';
import { islandOuting } from './islandOuting';
import type { Outing } from './Outing';
import { TacticsSession } from './TacticsSession';

/** What an address gets wrong is reported, and its default used. A saved battle brings its mission. */
async function outingAt(
  context: SessionContext,
  route: TacticsRoute,
  saved?: Mission,
): Promise<Outing> {
  if (route.seed && !route.map) {
    const { readSkirmish, skirmishOuting } = await downloadCode(
      'skirmishOuting.js',
      import('../skirmish/skirmishOuting'),
    );
    const skirmish = readSkirmish({ ...route, seed: route.seed }, (trouble) =>
      context.report(trouble),
    );
    return skirmishOuting(skirmish, context.profile.save.peek().skirmish);
  }

  const named = keysOf(DIFFICULTIES).find((name) => name === route.difficulty);
  if (route.difficulty && !named) context.report('unknownDifficulty');
  const difficulty = named ?? 'normal';

  const isOwn = route.map?.startsWith(OWN_MAP_PREFIX);
  if (route.map && isOwn) {
    const { ownOuting } = await downloadCode('ownOuting.js', import('../ownMaps/ownOuting'));
    const outing = ownOuting(route.map, difficulty, saved);
    if (outing) return outing;
  }

  const known = MISSION_IDS.find((id) => id === route.map);
  if (route.map && !known) context.report(isOwn ? 'unknownOwnMap' : 'unknownMap');
  const map = known ?? MISSION_IDS[0];
  const mission = saved ?? (await downloadMission(map));
  return islandOuting(map, mission, difficulty, context.profile.save.peek());
}

/** Goes on with the saved battle that the route names, if this device has it, or else starts afresh. */
export async function openMission(
  context: SessionContext,
  route: TacticsRoute,
): Promise<TacticsSession> {
  context.profile.catchUp();
  const saved = findBattle(context.profile.save.peek(), route.resume);
  const sitting = saved && unpackBattle(saved.state);
  if (saved && !sitting) context.report('battleDamaged');
  if (!sitting) return new TacticsSession(context, await outingAt(context, route));

  const { mission } = sitting;
  const outing = await outingAt(context, { ...saved.route, mode: 'tactics' }, mission);
  return new TacticsSession(context, {
    ...outing,
    mission,
    haul: saved.haul,
    bonus: undefined,
    bestToBeat: saved.notes?.bestToBeat ?? outing.bestToBeat,
    resumed: { ...sitting, saved },
  });
}

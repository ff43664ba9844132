import { downloadCode } from '../../platform/download';
import { keysOf } from '../../systems/core/lists';
import { MISSION_IDS, OWN_MAP_PREFIX } from '../../systems/maps/missions';
import { DIFFICULTIES } from '../../systems/tactics/content/difficulties';
import type { Mission } from '../../systems/tactics/mission';
import { downloadMission } from '../downloadMission';
import type { TacticsRoute } from '../route';
import type { SessionContext } from '../Session';
import type { BattleSetup } from './BattleSetup';
import { resumePointOf } from './resumePointOf';
import { setUpMission } from './setUpMission';
import { TacticsSession } from './TacticsSession';

/** Reports each bad parameter of the address and uses its default. `saved` is a saved battle's own mission. */
async function setupAt(
  context: SessionContext,
  route: TacticsRoute,
  saved?: Mission,
): Promise<BattleSetup> {
  if (route.island !== undefined) {
    const { takeLinkedMap } = await downloadCode(
      'setUpOwnMap.js',
      import('../ownMaps/setUpOwnMap'),
    );
    const map = takeLinkedMap(route.island);
    if (!map) context.report('mapLinkBroken');
    return setupAt(context, { mode: 'tactics', map, difficulty: route.difficulty });
  }
  if (route.seed && !route.map) {
    const { readSkirmish, setUpSkirmish } = await downloadCode(
      'setUpSkirmish.js',
      import('../skirmish/setUpSkirmish'),
    );
    const skirmish = readSkirmish({ ...route, seed: route.seed }, (trouble) =>
      context.report(trouble),
    );
    return setUpSkirmish(skirmish, context.profile.save.peek().skirmish);
  }

  const named = keysOf(DIFFICULTIES).find((name) => name === route.difficulty);
  if (route.difficulty && !named) context.report('unknownDifficulty');
  const difficulty = named ?? 'normal';

  const isOwn = route.map?.startsWith(OWN_MAP_PREFIX);
  if (route.map && isOwn) {
    const { setUpOwnMap } = await downloadCode('setUpOwnMap.js', import('../ownMaps/setUpOwnMap'));
    const setup = setUpOwnMap(route.map, difficulty, saved);
    if (setup) return setup;
  }

  const known = MISSION_IDS.find((id) => id === route.map);
  if (route.map && !known) context.report(isOwn ? 'unknownOwnMap' : 'unknownMap');
  const map = known ?? MISSION_IDS[0];
  const mission = saved ?? (await downloadMission(map));
  return setUpMission(map, mission, difficulty, context.profile.save.peek());
}

/** Goes on with the saved battle that the route names, if this device has it, or else starts afresh. */
export async function openMission(
  context: SessionContext,
  route: TacticsRoute,
): Promise<TacticsSession> {
  const resumePoint = resumePointOf(context, route.resume);
  if (!resumePoint) return new TacticsSession(context, await setupAt(context, route));

  const { mission, saved } = resumePoint;
  const setup = await setupAt(context, { ...saved.route, mode: 'tactics' }, mission);
  return new TacticsSession(context, {
    ...setup,
    mission,
    haul: saved.haul,
    bonus: undefined,
    bestToBeat: saved.notes?.bestToBeat ?? setup.bestToBeat,
    resumed: resumePoint,
  });
}

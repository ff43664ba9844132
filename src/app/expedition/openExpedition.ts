import { CONTENT_VERSION } from '../../systems/catalog/version';
import { giveUpExpedition, leaveIsland, setOut } from '../../systems/expedition/advance';
import { leaveCrossroads } from '../../systems/expedition/autopilot';
import { isConcluded, type Charter } from '../../systems/expedition/expedition';
import { landfallOf } from '../../systems/expedition/landfall';
import { bountyOf } from '../../systems/progress/bounty';
import { battleIdOf, latestExpedition } from '../../systems/progress/expeditionRecords';
import { keepExpedition } from '../../systems/progress/keepExpedition';
import { unpackExpedition } from '../../systems/progress/packedExpedition';
import { BALANCED } from '../../systems/tactics/autopilot/style';
import { isOver } from '../../systems/tactics/battle';
import { TOP_RANK } from '../../systems/tactics/content/effects/ranks';
import { LESSON_HERO, LESSON_WEAPON } from '../../systems/tactics/lesson/cast';
import type { Play } from '../Play';
import type { ExpeditionRoute } from '../route';
import { RunnerSession } from '../runner/RunnerSession';
import { randomSeed } from '../runner/seeds';
import type { SessionContext } from '../Session';
import type { BattleSetup } from '../tactics/BattleSetup';
import { resumePointOf } from '../tactics/resumePointOf';
import { TacticsSession } from '../tactics/TacticsSession';
import { ExpeditionController } from './ExpeditionController';
import { ExpeditionRoad } from './ExpeditionRoad';
import { readCharter } from './readCharter';

/** The autopilot's expedition. It is never saved, and lasts as long as the page. */
let rehearsal: ExpeditionController | undefined;

function isSameCharter(a: Charter, b: Charter): boolean {
  return (
    a.seed === b.seed && a.version === b.version && a.company === b.company && a.rank === b.rank
  );
}

/** The one in the save. If that is damaged, it says so and drops it. */
function storedExpedition(context: SessionContext): ExpeditionController | undefined {
  const { profile } = context;
  profile.catchUp();
  const { expeditions } = profile.save.peek();
  const stored = latestExpedition(expeditions);
  const state = stored && unpackExpedition(stored);
  if (state) return new ExpeditionController(context, state, stored);
  if (expeditions.current) {
    context.report('expeditionDamaged');
    profile.update((save) => delete save.expeditions.current);
  }
  return undefined;
}

/** Gives up any that is under way. */
export function beginExpedition(context: SessionContext, charter: Charter): ExpeditionController {
  const state = setOut(charter);
  if (context.flags.autopilot) return (rehearsal = new ExpeditionController(context, state));
  storedExpedition(context)?.change(giveUpExpedition);
  const stored = context.progressTracker.write((save) =>
    keepExpedition(save, randomSeed(), state, Date.now()),
  );
  return new ExpeditionController(context, state, stored);
}

function battleOf(context: SessionContext, expedition: ExpeditionController): BattleSetup {
  const state = expedition.state.peek();
  const { mission, preparation } = landfallOf(state);
  const saveAs = expedition.stored && battleIdOf(expedition.stored);
  const resumed = resumePointOf(context, saveAs);
  context.progressTracker.meet(
    expedition.stored ? state.boons.map((boon) => `boon:${boon}` as const) : [],
  );
  return {
    mission: resumed?.mission ?? mission,
    preparation,
    resumed,
    saveAs,
    expedition,
    difficulty: 'normal',
    route: expedition.route,
    teaches:
      state.legs.length === 1 &&
      mission.heroes[0]?.kind === LESSON_HERO &&
      mission.buildable.includes(LESSON_WEAPON),
    record(save, battle) {
      const gems = bountyOf(battle);
      if (
        !isOver(battle) ||
        expedition.changeIn(save, (latest) => leaveIsland(latest, battle), gems) !== true
      )
        return { gems: 0 };
      save.tactics.gems += gems;
      return { gems };
    },
  };
}

function playOf(context: SessionContext, expedition: ExpeditionController): Play {
  context.showRoute(expedition.route);
  if (!expedition.stored && expedition.state.peek().stage === 'crossroads')
    expedition.change((state) => leaveCrossroads(state, BALANCED));
  const { stage } = expedition.state.peek();
  switch (stage) {
    case 'road':
      return {
        mode: 'runner',
        expedition,
        session: new RunnerSession(context, expedition.route, new ExpeditionRoad(expedition)),
      };
    case 'island':
      return {
        mode: 'tactics',
        session: new TacticsSession(context, battleOf(context, expedition)),
      };
    default:
      return {
        mode: 'camp',
        camp: { kind: stage === 'crossroads' ? stage : 'ending', expedition },
      };
  }
}

/** Goes on with the expedition that an address names, or begins it, or asks what is meant. */
export function openExpedition(context: SessionContext, route: ExpeditionRoute): Play {
  const { flags, profile } = context;
  const latest = flags.autopilot ? rehearsal : storedExpedition(context);
  const state = latest?.state.peek();
  const isUnderWay = state !== undefined && !isConcluded(state);
  if (route.seed === undefined && route.show !== 'muster' && latest && isUnderWay)
    return playOf(context, latest);
  const isAsked =
    route.company !== undefined ||
    route.rank !== undefined ||
    (flags.autopilot && route.show !== 'muster');
  if (route.seed === undefined && !isAsked) return { mode: 'camp', camp: { kind: 'muster' } };

  const topRank = flags.autopilot ? TOP_RANK : profile.save.peek().expeditions.topRank;
  const named =
    route.seed === undefined
      ? { ...route, v: String(CONTENT_VERSION), seed: randomSeed() }
      : { ...route, seed: route.seed };
  const { charter, troubles } = readCharter(named, topRank, (trouble) => context.report(trouble));
  if (troubles.length === 0 && latest && state && isSameCharter(state, charter))
    return playOf(context, latest);
  if (troubles.length > 0 || (isUnderWay && !flags.autopilot))
    return { mode: 'camp', camp: { kind: 'question', charter, troubles } };
  return playOf(context, beginExpedition(context, charter));
}

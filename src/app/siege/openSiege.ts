import { CONTENT_VERSION } from '../../systems/catalog/version';
import { hashText } from '../../systems/core/random';
import { siegeOf, siegeScore, type SiegeSpec } from '../../systems/expedition/siege';
import { ordersIn } from '../../systems/expedition/siegeReplay';
import { bountyOf } from '../../systems/progress/bounty';
import { keepSiegeTry, noteFilmWatched, siegeTryOf } from '../../systems/progress/stamps';
import { isOver } from '../../systems/tactics/battle';
import { ventureVersionIn } from '../expedition/readCharter';
import type { Play } from '../Play';
import type { SiegeRoute } from '../route';
import { dailySeed } from '../runner/seeds';
import type { SessionContext } from '../Session';
import type { BattleSetup } from '../tactics/BattleSetup';
import { resumePointOf } from '../tactics/resumePointOf';
import { TacticsSession } from '../tactics/TacticsSession';
import { routeOfSiege, SiegeLink } from './SiegeLink';

/** The link last opened, so that going from its score to its film does not replay it again. */
let lastLink: SiegeLink | undefined;

function linkOf(spec: SiegeSpec, challenge: string): SiegeLink {
  const isSame =
    lastLink?.challenge === challenge &&
    lastLink.spec.seed === spec.seed &&
    lastLink.spec.version === spec.version;
  return (lastLink = isSame && lastLink ? lastLink : new SiegeLink(spec, challenge));
}

function playSiege(
  context: SessionContext,
  spec: SiegeSpec,
  asked: string | undefined,
  rival?: SiegeLink,
): BattleSetup {
  const { profile } = context;
  const { seed } = spec;
  const { mission, preparation, company } = siegeOf(spec);
  profile.catchUp();
  const firstId = `siege-${hashText(seed).toString(36)}`;
  const earlier = siegeTryOf(profile.save.peek().daily, seed);
  // A first try that is under way is gone back to, whatever the address.
  const resumed = resumePointOf(context, earlier?.battle ?? asked) ?? resumePointOf(context, asked);
  const isFirst = resumed
    ? resumed.saved.id === firstId && (earlier?.battle ?? earlier?.result) !== undefined
    : !earlier;
  return {
    mission,
    preparation,
    resumed,
    difficulty: 'normal',
    route: rival?.routeTo('play') ?? routeOfSiege(spec),
    saveAs: isFirst ? firstId : undefined,
    siege: { spec, company, rival, isPractice: !isFirst },
    noteSave(save) {
      if (isFirst && !siegeTryOf(save.daily, seed))
        keepSiegeTry(save.daily, { seed, battle: firstId });
    },
    record(save, battle) {
      if (!isOver(battle)) return { gems: 0 };
      if (isFirst && siegeTryOf(save.daily, seed)?.battle === firstId)
        keepSiegeTry(save.daily, {
          seed,
          result: { score: siegeScore(battle), isWon: battle.phase === 'won' },
        });
      const gems = bountyOf(battle);
      save.tactics.gems += gems;
      return { gems };
    },
  };
}

export async function openSiege(context: SessionContext, route: SiegeRoute): Promise<Play> {
  const { seed = dailySeed(), challenge, show } = route;
  const version =
    route.seed === undefined
      ? CONTENT_VERSION
      : ventureVersionIn(route, (trouble) => context.report(trouble));
  const spec = { seed, version };
  const rival = challenge === undefined ? undefined : linkOf(spec, challenge);
  if (rival && (!rival.record || (show !== 'film' && show !== 'play')))
    return { mode: 'siegeLink', link: rival };
  if (rival?.record && show === 'film') {
    await rival.checked;
    const film = rival.check.peek()?.battle && ordersIn(rival.record);
    if (!film) return { mode: 'siegeLink', link: rival };
    context.profile.update(({ daily }) => noteFilmWatched(daily, seed));
    const { mission, preparation, company } = siegeOf(spec);
    const siege = { spec, company, rival, isPractice: true };
    const setup = { mission, preparation, film, siege, difficulty: 'normal', route } as const;
    return { mode: 'tactics', session: new TacticsSession(context, setup) };
  }
  const setup = playSiege(context, spec, route.resume, rival);
  // Today's has a seed of its own from now on, so that a reload after midnight finds the same one.
  if (route.seed === undefined) context.showRoute(setup.route);
  return { mode: 'tactics', session: new TacticsSession(context, setup) };
}

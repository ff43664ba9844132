import type { ForecastSummary, FriendlyHarm, HarmTiming } from '../../app/tactics/forecastSummary';
import { ACTION_LOOKS } from '../../app/tactics/looks/actions';
import type { Plan } from '../../app/tactics/nightPlans';
import { countEach, paragraph, withCommas, type Phrase } from '../../locales/format';
import { say, TEXT, wordFor } from '../../locales/text';
import type { Battle } from '../../systems/tactics/battle';
import type { ActionKind } from '../../systems/tactics/content/actions';
import { isVital } from '../../systems/tactics/content/buildings';
import { PATCH_KINDS } from '../../systems/tactics/content/patches';
import { actionStats } from '../../systems/tactics/effects/stats';
import { patchAt } from '../../systems/tactics/ground/patches';
import { byId } from '../../systems/tactics/lookup';
import { speedOf } from '../../systems/tactics/movement/load';
import type { Hero } from '../../systems/tactics/units';
import { isBuilding } from '../../systems/tactics/victim';
import { actionDetail, nameOf, theNameOf } from '../wording/almanac';
import { healthOf, type Description } from './describeThing';
import type { Stat } from './Stats';

const said = TEXT.forecast;

const words = TEXT.tactics;

export function describeAction(battle: Battle, hero: Hero, action: ActionKind): Description {
  const title = words.actions[action].name;
  const detail = actionDetail(action, battle);
  const { damage } = actionStats(battle, hero, action);
  const stats = damage ? [{ icon: 'attack' as const, label: words.damage, value: damage }] : [];
  return { icon: ACTION_LOOKS[action].icon, title, detail, stats };
}

const namesOf = (harms: readonly FriendlyHarm[]): string[] =>
  countEach(harms.map(({ victim }) => theNameOf(victim)));
const amountsOf = (harms: readonly FriendlyHarm[]): string =>
  withCommas(harms.map(({ victim, amount }) => said.harm({ name: nameOf(victim), amount })));

/** The mission's end, and whoever falls. A wall that would fall whatever the order is left out. */
function headlinesOf({ ending, friendlyHarms, sheathingAvoidsStrike }: ForecastSummary): Phrase[] {
  const fallen = friendlyHarms.filter(({ falls }) => falls);
  const razed = fallen.filter(
    ({ victim, isCaused }) => isBuilding(victim) && (isCaused || isVital(victim.kind)),
  );
  const now = razed.filter(({ moment }) => moment !== 'roundEnd');
  const later = razed.filter(({ moment }) => moment === 'roundEnd');
  return [
    // The clock already says which round is the last.
    ending && wordFor(said.endings[ending.moment], ending.result),
    ...fallen.flatMap(({ victim, moment }) => [
      !isBuilding(victim) && said.heroFalls[moment]({ name: theNameOf(victim) }),
      moment === 'onTheWay' && sheathingAvoidsStrike && said.sheathingAvoids,
    ]),
    now.length > 0 && said.destroys({ names: namesOf(now) }),
    later.length > 0 && said.willBeDestroyed({ names: namesOf(later) }),
  ];
}

function isGrave({ ending, friendlyHarms }: ForecastSummary): boolean {
  return (
    ending?.result === 'lost' ||
    friendlyHarms.some(({ victim, falls }) => falls && !isBuilding(victim))
  );
}

/** A warning for a hero's own card, if ending the turn now would cost a hero or the mission. */
export function warningOf(
  summary: ForecastSummary,
): Pick<Description, 'detail' | 'isGrave'> | undefined {
  return isGrave(summary) ? { detail: paragraph(headlinesOf(summary)), isGrave: true } : undefined;
}

function effectsOf(plan: Plan, hero: Hero, summary: ForecastSummary): Phrase[] {
  const { enemyDamage, edges, causes, slain, pinned, ignited, ground, healed, shipped } = summary;
  const after = byId(plan.after.heroes, hero.id) ?? hero;
  const speed = after.health > 0 ? speedOf(plan.after, after) : plan.speed;
  const reasons = [
    ...edges.map((edge) => words.edges[edge]),
    ...causes.flatMap((cause) => wordFor(words.causes, cause) ?? []),
  ];
  return [
    after.drawn !== hero.drawn &&
      (plan.deed === 'stance' ? words : said.changesStance)[after.drawn ? 'drawn' : 'sheathed'],
    summary.rollsBarrel && said.rolls,
    summary.springsPlate && said.springs,
    causes.length > 0 &&
      said.deals[reasons.length > 0 ? 'because' : 'plain']({
        damage: enemyDamage,
        reasons: withCommas(reasons),
      }),
    slain > 0 && said.slays({ enemies: slain }),
    pinned > 0 && said.pins({ enemies: pinned }),
    ignited > 0 && said.ignites({ enemies: ignited }),
    ...PATCH_KINDS.map(
      (kind) => ground[kind] !== undefined && say(said.lays[kind], { cells: ground[kind] }),
    ),
    healed > 0 && said.mends({ health: healed }),
    shipped.length > 0 &&
      said.ships({ names: countEach(shipped.map((kind) => theNameOf({ kind }))) }),
    speed < plan.speed && said.slowsTo({ speed }),
    speed > plan.speed && said.speedsTo({ speed }),
  ];
}

/** Harm to the player's side that is lived through. */
function woundsOf(plan: Plan, summary: ForecastSummary): Phrase[] {
  const { friendlyHarms, sheathingAvoidsStrike, ending } = summary;
  const woundsAt = (moment: HarmTiming): FriendlyHarm[] =>
    friendlyHarms.filter((harm) => harm.moment === moment && !harm.falls);
  const isOwn = ({ victim }: FriendlyHarm): boolean => victim.id === plan.hero;
  const [onTheWay] = woundsAt('onTheWay');
  const atOnce = woundsAt('atOnce');
  const later = woundsAt('roundEnd').find(isOwn);
  const exposed = woundsAt('roundEnd').filter((harm) => harm.isCaused && !isOwn(harm));
  const after = byId(plan.after.heroes, plan.hero);
  const isInFire = after && patchAt(plan.after, after)?.kind === 'burning';
  const isSafe =
    (plan.deed === 'move' || plan.deed === 'lift') &&
    !later &&
    ending?.result !== 'lost' &&
    ending?.moment !== 'atOnce' &&
    !friendlyHarms.some((harm) => isOwn(harm) && harm.falls);
  return [
    atOnce.length > 0 && said.hurts({ harms: amountsOf(atOnce) }),
    onTheWay && said.takesOnTheWay({ damage: onTheWay.amount }),
    onTheWay && sheathingAvoidsStrike && said.sheathingAvoids,
    later && (isInFire ? said.burnsLater : said.takesLater)({ damage: later.amount }),
    isSafe && said.safe,
    exposed.length > 0 && said.exposes({ harms: amountsOf(exposed) }),
  ];
}

function headingOf({ deed, after }: Plan, hero: Hero): Pick<Description, 'icon' | 'title'> {
  if (deed === 'move') return { icon: 'boot', title: words.move };
  if (deed === 'stance')
    return hero.drawn
      ? { icon: 'sheath', title: words.sheathe }
      : { icon: 'sword', title: words.draw };
  if (deed === 'lift' || deed === 'drop') return { icon: deed, title: words[deed] };
  return describeAction(after, hero, deed);
}

/** Puts a preview into words, the gravest first. */
export function describePlan(plan: Plan, hero: Hero, summary: ForecastSummary): Description {
  const { refusal, cells, speed } = plan;
  const walk: Stat = {
    icon: 'boot',
    label: words.speed,
    value: words.cellsOf({ cells, speed }),
    short: cells > speed,
  };
  const heading = {
    ...headingOf(plan, hero),
    stats: [healthOf(plan.after, hero), ...(cells > 0 ? [walk] : [])],
  };
  if (refusal) return { ...heading, detail: words.refusals[refusal] };
  return {
    ...heading,
    isGrave: isGrave(summary),
    boons: summary.boons,
    detail: paragraph([
      ...headlinesOf(summary),
      ...effectsOf(plan, hero, summary),
      ...woundsOf(plan, summary),
    ]),
  };
}

import type { ForecastSummary, FriendlyHarm, HarmTiming } from '../../app/tactics/forecastSummary';
import { ACTION_LOOKS } from '../../app/tactics/looks/actions';
import type { Plan } from '../../app/tactics/nightPlans';
import { isBuildingThing, type Thing } from '../../app/tactics/picking';
import type { Battle } from '../../systems/tactics/battle';
import type { ActionKind } from '../../systems/tactics/content/actions';
import { isVital } from '../../systems/tactics/content/buildings';
import { actionStats } from '../../systems/tactics/effects/stats';
import { PATCH_KINDS } from '../../systems/tactics/content/patches';
import { patchAt } from '../../systems/tactics/ground/patches';
import { byId } from '../../systems/tactics/lookup';
import { speedOf } from '../../systems/tactics/movement/load';
import type { Hero } from '../../systems/tactics/units';
import { detailOf } from '../text/almanac';
import { TEXT } from '../text/index';
import { healthOf, nameOf, type Description } from './describeThing';
import type { Stat } from './Stats';
import { forecastText as said } from '../text/forecast';

const words = TEXT.tactics;

export function describeAction(battle: Battle, hero: Hero, action: ActionKind): Description {
  const [title] = words.actions[action];
  const detail = detailOf(words.actions[action], battle);
  const { damage } = actionStats(battle, hero, action);
  const stats = damage ? [{ icon: 'attack' as const, label: words.damage, value: damage }] : [];
  return { icon: ACTION_LOOKS[action].icon, title, detail, stats };
}

const lowerNameOf = (thing: Pick<Thing, 'kind'>): string => nameOf(thing).toLowerCase();
const namesOf = (harms: readonly FriendlyHarm[]): string[] =>
  harms.map(({ victim }) => lowerNameOf(victim));
const amountsOf = (harms: readonly FriendlyHarm[]): [string, number][] =>
  harms.map(({ victim, amount }) => [lowerNameOf(victim), amount]);

type Sentence = string | false | undefined;

const joined = (sentences: readonly Sentence[]): string => sentences.filter(Boolean).join(' ');

/** The mission's end, and whoever falls. A wall that would fall whatever the order is left out. */
function headlinesOf({
  ending,
  friendlyHarms,
  sheathingAvoidsStrike,
}: ForecastSummary): Sentence[] {
  const fallen = friendlyHarms.filter(({ falls }) => falls);
  const razed = fallen.filter(
    ({ victim, isCaused }) => isBuildingThing(victim) && (isCaused || isVital(victim.kind)),
  );
  const now = razed.filter(({ moment }) => moment !== 'roundEnd');
  const later = razed.filter(({ moment }) => moment === 'roundEnd');
  return [
    ending && said.endings[ending.moment][ending.result],
    ...fallen.flatMap(({ victim, moment }) => [
      !isBuildingThing(victim) && said.heroFalls[moment](lowerNameOf(victim)),
      moment === 'onTheWay' && sheathingAvoidsStrike && said.sheathingAvoids,
    ]),
    now.length > 0 && said.destroys(namesOf(now)),
    later.length > 0 && said.willBeDestroyed(namesOf(later)),
  ];
}

function isGrave({ ending, friendlyHarms }: ForecastSummary): boolean {
  return (
    ending?.result === 'lost' ||
    friendlyHarms.some(({ victim, falls }) => falls && !isBuildingThing(victim))
  );
}

/** A warning for a hero's own card, if ending the turn now would cost a hero or the mission. */
export function warningOf(
  summary: ForecastSummary,
): Pick<Description, 'detail' | 'isGrave'> | undefined {
  return isGrave(summary) ? { detail: joined(headlinesOf(summary)), isGrave: true } : undefined;
}

function effectsOf(plan: Plan, hero: Hero, summary: ForecastSummary): Sentence[] {
  const { enemyDamage, edges, causes, slain, pinned, ignited, ground, healed, shipped } = summary;
  const after = byId(plan.after.heroes, hero.id) ?? hero;
  const speed = after.health > 0 ? speedOf(plan.after, after) : plan.speed;
  const reasons = [
    ...edges.map((edge) => words.edges[edge]),
    ...causes.flatMap((cause) => words.causes[cause] ?? []),
  ];
  return [
    after.drawn !== hero.drawn &&
      (plan.deed === 'stance' ? words : said.changesStance)[after.drawn ? 'drawn' : 'sheathed'],
    summary.rollsBarrel && said.rolls,
    summary.springsPlate && said.springs,
    causes.length > 0 && said.deals(enemyDamage, reasons),
    slain > 0 && said.slays(slain),
    pinned > 0 && said.pins(pinned),
    ignited > 0 && said.ignites(ignited),
    ...PATCH_KINDS.map((kind) => ground[kind] !== undefined && said.lays[kind](ground[kind])),
    healed > 0 && said.mends(healed),
    shipped.length > 0 && said.ships(shipped.map((kind) => lowerNameOf({ kind }))),
    speed < plan.speed && said.slowsTo(speed),
    speed > plan.speed && said.speedsTo(speed),
  ];
}

/** Harm to the player's side that is lived through. */
function woundsOf(plan: Plan, summary: ForecastSummary): Sentence[] {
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
    atOnce.length > 0 && said.hurts(amountsOf(atOnce)),
    onTheWay && said.takesOnTheWay(onTheWay.amount),
    onTheWay && sheathingAvoidsStrike && said.sheathingAvoids,
    later && (isInFire ? said.burnsLater : said.takesLater)(later.amount),
    isSafe && said.safe,
    exposed.length > 0 && said.exposes(amountsOf(exposed)),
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
    value: words.cellsOf(cells, speed),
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
    detail: joined([
      ...headlinesOf(summary),
      ...effectsOf(plan, hero, summary),
      ...woundsOf(plan, summary),
    ]),
  };
}

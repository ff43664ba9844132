import { say, TEXT } from '../../locales/text';
import type { Goal, Measure } from '../../systems/progress/goalSeries';
import type { SavedBattle } from '../../systems/progress/savedBattles';
import { rankAmount, type RankRule } from '../../systems/tactics/content/effects/ranks';
import { islandName } from './islandName';

export function goalWords({ measure, target }: Goal): string {
  const goals: Partial<Record<Measure, (values: { n: number }) => string>> = TEXT.goals;
  return goals[measure]?.({ n: target }) ?? '';
}

export function outOf(count: number, whole: number): string {
  return TEXT.progress.outOf({ count, whole });
}

/** How far a saved battle has got. */
export function standingOf({ day, isNight, isLost, isGlance }: SavedBattle): string {
  const { standing } = TEXT.campaign;
  if (isGlance) return standing.glance;
  if (isLost) return standing.lost({ day });
  return isNight ? TEXT.tactics.banners.night({ night: day }) : TEXT.tactics.banners.day({ day });
}

export function titleOfBattle({ name, route }: SavedBattle): string {
  return islandName(name, route.map);
}

export function rankLine(rule: RankRule): string {
  const { name, detail } = TEXT.expedition.ranks[rule];
  return TEXT.format.labelled({ label: name, value: say(detail, { amount: rankAmount(rule) }) });
}

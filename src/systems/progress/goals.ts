import { keysOf } from '../core/lists';
import { addDeeds, combine, type Deeds } from './deeds';
import { GOAL_SERIES, type Goal, type GoalSeries } from './goalSeries';
import type { Journal } from './journal';
import type { Save } from './save';
import { isStanding, STANDINGS } from './standings';

export const ALL_GOALS: readonly Goal[] = Object.values(GOAL_SERIES).flat();

const ACTIVE_AT_ONCE = 3;

export function seriesOf(goal: Goal): GoalSeries {
  return keysOf(GOAL_SERIES).find((series) => GOAL_SERIES[series].includes(goal)) ?? 'either';
}

/** The head of each series. Once a series is finished, the others' next goals fill its place. */
export function activeGoals({ goalsDone }: Journal): Goal[] {
  const left = Object.values(GOAL_SERIES).map((goals) =>
    goals.filter(({ id }) => !goalsDone.includes(id)),
  );
  return Array.from({ length: ACTIVE_AT_ONCE }, (_, place) =>
    left.flatMap((goals) => goals[place] ?? []),
  )
    .flat()
    .slice(0, ACTIVE_AT_ONCE);
}

/** How far a goal has got, counting deeds that have yet to be noted in the save. */
export function countOf(save: Save, { id, measure }: Goal, unnoted: Deeds = {}): number {
  if (isStanding(measure)) return STANDINGS[measure](save);
  return combine(measure, save.journal.goalCounts[id] ?? 0, unnoted[measure] ?? 0);
}

export function goalsReached(
  save: Save,
  unnoted: Deeds = {},
  goals = activeGoals(save.journal),
): Goal[] {
  return goals.filter((goal) => countOf(save, goal, unnoted) >= goal.target);
}

/** Enters deeds in the journal, and pays for the goals that are now done. */
export function noteDeeds(save: Save, deeds: Deeds): Goal[] {
  const { journal } = save;
  addDeeds(journal.deeds, deeds);
  journal.goalCounts = Object.fromEntries(
    activeGoals(journal).map((goal) => [goal.id, countOf(save, goal, deeds)]),
  );
  const done = goalsReached(save);
  for (const { id, gems } of done) {
    journal.goalsDone.push(id);
    journal.gems += gems;
  }
  // The goals that follow may have been met already.
  return done.length > 0 ? [...done, ...noteDeeds(save, {})] : [];
}

import type { JSX } from 'preact';
import type { App } from '../../app/App';
import { TEXT } from '../../locales/text';
import type { IconName } from '../../platform/art/generated/icons';
import { sumOf } from '../../systems/core/lists';
import { activeGoals, trackOf } from '../../systems/progress/goals';
import type { Goal, GoalSeries } from '../../systems/progress/goalSeries';
import { Glyph } from '../kit/Glyph';
import { Icon } from '../kit/Icon';
import { goalWords } from '../wording/progress';
import './Goals.css';

const words = TEXT.progress;

const TRACK_ICONS: Readonly<Record<GoalSeries, IconName>> = {
  road: 'boot',
  fort: 'keep',
  either: 'goal',
};

/** One line, however many there are. */
function Done({ goals }: { goals: readonly Goal[] }): JSX.Element | null {
  const [first] = goals;
  if (!first) return null;
  return (
    <li class="done">
      <Glyph name="check" />
      <span>{goals.length > 1 ? words.goalsDone({ goals: goals.length }) : goalWords(first)}</span>
      <strong>+{sumOf(goals, ({ gems }) => gems)}</strong>
      <Icon name="gem" label={words.gems} />
    </li>
  );
}

/** The three active goals, each a bar that fills, under any that have just been `done`. */
export function Goals({ app, done = [] }: { app: App; done?: readonly Goal[] }): JSX.Element {
  const goals = activeGoals(app.profile.save.value.journal);
  if (goals.length === 0) return <p>{words.allGoalsDone}</p>;
  return (
    <ul class="goals" aria-label={words.goals}>
      <Done goals={done} />
      {goals.map((goal) => {
        const count = app.progressTracker.countOf(goal);
        return (
          <li key={goal.id} style={{ '--done': `${(100 * count) / goal.target}%` }}>
            <Icon name={TRACK_ICONS[trackOf(goal)]} />
            <span>{goalWords(goal)}</span>
            <strong>{words.outOf({ count, whole: goal.target })}</strong>
            <strong class="goal-gems">
              <Icon name="gem" label={words.gems} />
              {goal.gems}
            </strong>
          </li>
        );
      })}
    </ul>
  );
}

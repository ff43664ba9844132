import type { JSX } from 'preact';
import type { App } from '../../app/App';
import { TEXT } from '../../locales/text';
import type { IconName } from '../../platform/art/generated/icons';
import { activeGoals, seriesOf } from '../../systems/progress/goals';
import type { GoalSeries } from '../../systems/progress/goalSeries';
import { Icon } from '../kit/Icon';
import { goalWords } from '../wording/progress';
import './Goals.css';

const words = TEXT.progress;

const SERIES_ICONS: Readonly<Record<GoalSeries, IconName>> = {
  road: 'boot',
  fort: 'keep',
  either: 'goal',
};

/** The three active goals, each a bar that fills. */
export function Goals({ app }: { app: App }): JSX.Element {
  const goals = activeGoals(app.profile.save.value.journal);
  if (goals.length === 0) return <p>{words.allGoalsDone}</p>;
  return (
    <ul class="goals" aria-label={words.goals}>
      {goals.map((goal) => {
        const count = app.progressTracker.countOf(goal);
        return (
          <li key={goal.id} style={{ '--done': `${(100 * count) / goal.target}%` }}>
            <Icon name={SERIES_ICONS[seriesOf(goal)]} />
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

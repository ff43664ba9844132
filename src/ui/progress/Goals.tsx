import type { JSX } from 'preact';
import type { App } from '../../app/App';
import { activeGoals } from '../../systems/progress/goals';
import { Icon } from '../kit/Icon';
import { TEXT } from '../text';
import './Goals.css';

const words = TEXT.progress;

/** The three active goals, each a bar that fills. */
export function Goals({ app }: { app: App }): JSX.Element {
  const goals = activeGoals(app.profile.save.value.journal);
  if (goals.length === 0) return <p>{words.allGoalsDone}</p>;
  return (
    <ul class="goals" aria-label={words.goals}>
      {goals.map((goal) => {
        const count = app.chronicle.countOf(goal);
        return (
          <li key={goal.id} style={{ '--done': `${(100 * count) / goal.target}%` }}>
            <span>{words.goal(goal.measure, goal.target)}</span>
            <strong>{words.outOf(count, goal.target)}</strong>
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

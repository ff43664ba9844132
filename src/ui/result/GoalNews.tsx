import type { JSX } from 'preact';
import type { App } from '../../app/App';
import { TEXT } from '../../locales/text';
import { sumOf } from '../../systems/core/lists';
import { activeGoals, seriesOf } from '../../systems/progress/goals';
import type { Goal } from '../../systems/progress/goalSeries';
import { Glyph } from '../kit/Glyph';
import { Icon } from '../kit/Icon';
import { goalWords } from '../wording/progress';
import '../progress/Goals.css';

const words = TEXT.progress;

interface GoalNewsProps {
  readonly app: App;
  /** With no goal just done, it names the one of this mode that is nearest to done. */
  readonly looksAhead: boolean;
}

/** One line on the goals. The journal has the rest. */
export function GoalNews({ app, looksAhead }: GoalNewsProps): JSX.Element | null {
  const tracker = app.progressTracker;
  const done = tracker.lately;
  const shareOf = (goal: Goal): number => tracker.countOf(goal) / goal.target;
  const otherSeries = app.play.value?.mode === 'runner' ? 'fort' : 'road';
  const [nearest] = activeGoals(app.profile.save.value.journal)
    .filter((goal) => seriesOf(goal) !== otherSeries)
    .toSorted((a, b) => shareOf(b) - shareOf(a));
  const goal = done[0] ?? (looksAhead ? nearest : undefined);
  if (!goal) return null;
  return (
    <ul class="goals" aria-label={words.goals}>
      {done.length > 0 ? (
        <li class="done">
          <Glyph name="check" />
          <span>{done.length > 1 ? words.goalsDone({ goals: done.length }) : goalWords(goal)}</span>
          <strong dir="ltr">+{sumOf(done, ({ gems }) => gems)}</strong>
          <Icon name="gem" label={words.gems} />
        </li>
      ) : (
        <li style={{ '--done': `${100 * shareOf(goal)}%` }}>
          <Icon name="goal" />
          <span>{TEXT.campaign.nextGoal({ goal: goalWords(goal) })}</span>
          <strong>{words.outOf({ count: tracker.countOf(goal), whole: goal.target })}</strong>
        </li>
      )}
    </ul>
  );
}

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { App } from '../../app/App';
import { playSound } from '../../app/sound/playSound';
import { TEXT } from '../../locales/text';
import type { Goal } from '../../systems/progress/goalSeries';
import { isOver } from '../../systems/tactics/battle';
import { Icon } from '../kit/Icon';
import { OnTop } from '../kit/OnTop';
import { goalWords } from '../wording/progress';
import './Goals.css';

const SHOWN_MS = 2600;

const words = TEXT.progress;

/** Tells of each goal as it is done, one at a time. At night it would cover the fight, so it waits. */
export function GoalToast({ app }: { app: App }): JSX.Element | null {
  const [[next], setQueue] = useState<readonly Goal[]>([]);
  const play = app.play.value;
  const session = next && play?.mode === 'tactics' ? play.session : undefined;
  const battle = session?.parts.controller.watch();
  // A battle's result lists its goals, but a siege's has room only for its score.
  const isListed = battle !== undefined && isOver(battle) && !session?.setup.siege;
  const goal = isListed || battle?.phase === 'night' ? undefined : next;
  useEffect(() => {
    if (isListed) setQueue([]);
  }, [isListed]);
  useEffect(
    () => app.progressTracker.goalsDone.subscribe((done) => setQueue((queue) => [...queue, done])),
    [app],
  );
  useEffect(() => {
    if (!goal) return undefined;
    playSound('goal');
    const timer = setTimeout(() => setQueue((queue) => queue.slice(1)), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [goal]);

  if (!goal) return null;
  return (
    <OnTop key={goal.id} class="goal-toast plate" role="status">
      <Icon name="goal" />
      <p>
        <strong>{words.goalDone}</strong>
        {goalWords(goal)}
      </p>
      <strong dir="ltr">+{goal.gems}</strong>
      <Icon name="gem" label={words.gems} />
    </OnTop>
  );
}

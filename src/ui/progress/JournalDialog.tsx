import type { JSX } from 'preact';
import type { App } from '../../app/App';
import { TEXT } from '../../locales/text';
import { ALL_GOALS } from '../../systems/progress/goals';
import { Glyph } from '../kit/Glyph';
import { Icon } from '../kit/Icon';
import { TabbedDialog } from '../kit/TabbedDialog';
import { goalWords } from '../wording/progress';
import { FieldGuide } from './FieldGuide';
import { Goals } from './Goals';
import { Records } from './Records';
import './JournalDialog.css';

const words = TEXT.journal;

function GoalsPage({ app }: { app: App }): JSX.Element {
  const { goalsDone } = app.profile.save.value.journal;
  const done = goalsDone
    .toReversed()
    .flatMap((id) => ALL_GOALS.find((goal) => goal.id === id) ?? []);
  return (
    <>
      <Goals app={app} />
      <h3>{words.goalsDone({ done: done.length, all: ALL_GOALS.length })}</h3>
      <ul class="goals-done">
        {done.map((goal) => (
          <li key={goal.id}>
            <Glyph name="check" />
            {goalWords(goal)}
          </li>
        ))}
      </ul>
    </>
  );
}

export function JournalDialog({ app, onClose }: { app: App; onClose: () => void }): JSX.Element {
  const save = app.profile.save.value;
  return (
    <TabbedDialog
      title={TEXT.progress.journal}
      class="journal"
      onClose={onClose}
      tabs={[
        { name: TEXT.progress.goals, picture: <Icon name="goal" />, page: <GoalsPage app={app} /> },
        { name: words.records, picture: <Icon name="trophy" />, page: <Records save={save} /> },
        {
          name: words.guide,
          picture: <Icon name="book" />,
          page: <FieldGuide met={save.journal.met} />,
        },
      ]}
    />
  );
}

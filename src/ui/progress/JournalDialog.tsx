import type { JSX } from 'preact';
import type { App } from '../../app/App';
import { ALL_GOALS } from '../../systems/progress/goals';
import { Glyph } from '../kit/Glyph';
import { Icon } from '../kit/Icon';
import { TabbedDialog } from '../kit/TabbedDialog';
import { TEXT } from '../text';
import { journal as words } from '../text/journal';
import { FieldGuide } from './FieldGuide';
import { Goals } from './Goals';
import './JournalDialog.css';
import { Records } from './Records';

function GoalsPage({ app }: { app: App }): JSX.Element {
  const { goalsDone } = app.profile.save.value.journal;
  const done = goalsDone
    .toReversed()
    .flatMap((id) => ALL_GOALS.find((goal) => goal.id === id) ?? []);
  return (
    <>
      <Goals app={app} />
      <h3>{words.goalsDone(done.length, ALL_GOALS.length)}</h3>
      <ul class="goals-done">
        {done.map(({ id, measure, target }) => (
          <li key={id}>
            <Glyph name="check" />
            {TEXT.progress.goal(measure, target)}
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

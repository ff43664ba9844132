import type { JSX } from 'preact';
import type { App } from '../../app/App';
import type { Table } from '../../app/tactics/Table';
import type { TacticsSession } from '../../app/tactics/TacticsSession';
import { tacticsKey } from '../controls/keyNames';
import { focusStage, useStage } from '../focus/stage';
import { Button } from '../kit/Button';
import { Icon } from '../kit/Icon';
import { TEXT } from '../text';
import { ActionBar } from './ActionBar';
import { Aim } from './Aim';
import { Announcer } from './Announcer';
import { BuildTray } from './BuildTray';
import { Card } from './Card';
import { Legend } from './ControlsGuide';
import { Dialogs } from './Dialogs';
import { LessonPointer } from './LessonPointer';
import { Narrator } from './Narrator';
import { Pins } from './Pins';
import { Result } from './Result';
import { Party, Tools } from './SideBars';
import { TopBar } from './TopBar';
import './dialogs.css';
import './hud.css';
import './pins.css';

const words = TEXT.tactics;

/** The big button in the corner: Build by day, and End turn at night. */
function MainButton({ table }: { table: Table }): JSX.Element {
  const { phase } = table.watch();
  const { conductor } = table;
  const { isTrayOpen } = table.buildMode;
  const { unusedHeroes } = table.turns;
  if (phase === 'day') {
    return (
      <Button
        class="deed main"
        colour="gold"
        shortcut={tacticsKey('build')}
        pressed={isTrayOpen}
        onPress={() => table.buildMode.toggleTray()}
      >
        <Icon name="hammer" />
        {words.build}
      </Button>
    );
  }
  const isTheirs = !conductor.takesOrders && !conductor.canUndo;
  return (
    <Button
      class="deed main"
      colour={isTheirs ? 'dusk' : unusedHeroes.length > 0 ? 'gold' : 'green'}
      shortcut={tacticsKey('endTurn')}
      onPress={() => table.turns.requestEndTurn()}
    >
      <Icon name={isTheirs ? 'boot' : 'hourglass'} />
      {isTheirs ? words.hurry : words.endTurn}
    </Button>
  );
}

export function TacticsHud({
  app,
  session,
}: {
  app: App;
  session: TacticsSession;
}): JSX.Element | null {
  const { table } = session;
  const { phase } = table.watch();
  useStage(TEXT.controls.board);
  if (phase === 'won' || phase === 'lost')
    return session.showsResult ? <Result app={app} session={session} /> : null;
  return (
    <>
      <Pins table={table} debug={app.flags.debug} />
      <div class="overlay tactics">
        <TopBar table={table} />
        <Aim table={table} />
        <Party table={table} />
        <Tools table={table} />
        {!app.flags.probe && <Announcer session={session} />}
        <Legend />
        {table.gameSpeed.isPaused && phase === 'day' && (
          <p class="paused outlined">{TEXT.paused}</p>
        )}
        <div class="bottom-bar" onClickCapture={focusStage}>
          {table.buildMode.isTrayOpen ? (
            <BuildTray table={table} />
          ) : (
            <>
              <Card session={session} />
              <ActionBar table={table} />
            </>
          )}
          <MainButton table={table} />
        </div>
      </div>
      <div aria-live="polite">
        {session.lesson && <LessonPointer lesson={session.lesson} table={table} />}
      </div>
      <Narrator session={session} />
      <Dialogs app={app} session={session} />
    </>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { App } from '../../app/App';
import type { RunnerSession } from '../../app/runner/RunnerSession';
import { TEXT } from '../../locales/text';
import { Button } from '../kit/Button';
import { Confirm } from '../kit/Confirm';
import { Dialog } from '../kit/Dialog';
import { Glyph } from '../kit/Glyph';
import { Goals } from '../progress/Goals';
import { SettingsButton } from '../settings/Settings';
import { KitNote } from './KitNote';
import { MoveChart } from './Moves';
import { OtherDayNote } from './OtherDay';

interface PauseProps {
  readonly app: App;
  readonly session: RunnerSession;
  readonly onLeave: () => void;
  /** Given on the road to a fort. */
  readonly onSkip?: () => void;
}

const text = TEXT.runner;

type Exit = keyof typeof text.exits;

export function PauseDialog({ app, session, onLeave, onSkip }: PauseProps): JSX.Element {
  const [asked, setAsked] = useState<Exit>();
  const exits = { restart: () => session.runAgain(), leave: onLeave, skip: () => onSkip?.() };
  const take = (exit: Exit) => (): void => (session.isAtStake ? setAsked(exit) : exits[exit]());
  const { run, record } = session.mainAttempt;

  const forRun = (
    <>
      {onSkip && (
        <Button colour="gold" class="run-main" onPress={take('skip')}>
          {text.skipRoad}
        </Button>
      )}
      <Button colour="blue" label={onSkip && TEXT.restart} onPress={take('restart')}>
        <Glyph name="restart" />
        {!onSkip && TEXT.restart}
      </Button>
      {!session.attempt.isTeaching && (
        <Button label={text.lessons} onPress={() => session.takeLessons()}>
          <Glyph name="help" />
        </Button>
      )}
    </>
  );
  const actions = (
    <>
      <Button colour="green" class="large run-main" autofocus onPress={() => session.resume()}>
        <Glyph name="play" />
        {TEXT.resume}
      </Button>
      {session.isPractising ? (
        <Button colour="blue" onPress={() => session.endPractice()}>
          {text.skipLessons}
        </Button>
      ) : (
        forRun
      )}
      <SettingsButton />
      <Button label={TEXT.toTitle} onPress={take('leave')}>
        <Glyph name="home" />
      </Button>
    </>
  );
  return (
    <>
      <Dialog
        title={TEXT.paused}
        class="run-menu"
        actions={actions}
        isPauseMenu
        onDismiss={() => session.resume()}
      >
        <div class="run-summary">
          <MoveChart />
          <KitNote session={session} />
          <OtherDayNote seed={run.seed} />
        </div>
        {!session.isAutomatic && <Goals app={app} />}
      </Dialog>
      {asked && (
        <Confirm
          title={text.endRun}
          yes={text.exits[asked]}
          no={text.keepRun}
          onYes={exits[asked]}
          onNo={() => setAsked(undefined)}
        >
          <p>
            {session.trip
              ? text.roadAtStake
              : text.runAtStake({ points: record.points, metres: record.metres })}
          </p>
        </Confirm>
      )}
    </>
  );
}

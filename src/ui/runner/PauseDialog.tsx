import type { JSX } from 'preact';
import type { App } from '../../app/App';
import type { RunnerSession } from '../../app/runner/RunnerSession';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Glyph } from '../kit/Glyph';
import { Goals } from '../progress/Goals';
import { SettingsButton } from '../settings/Settings';
import { TEXT } from '../text';
import { KitNote } from './KitNote';
import { MoveChart } from './Moves';

interface PauseProps {
  readonly app: App;
  readonly session: RunnerSession;
  readonly onLeave: () => void;
  /** Given on the road to a fort. */
  readonly onSkip?: () => void;
}

export function PauseDialog({ app, session, onLeave, onSkip }: PauseProps): JSX.Element {
  const actions = (
    <>
      <Button colour="green" class="large run-main" autofocus onPress={() => session.resume()}>
        <Glyph name="play" />
        {TEXT.resume}
      </Button>
      {onSkip && (
        <Button colour="gold" class="run-main" onPress={onSkip}>
          {TEXT.runner.skipRoad}
        </Button>
      )}
      <Button colour="blue" label={onSkip && TEXT.restart} onPress={() => session.runAgain()}>
        <Glyph name="restart" />
        {!onSkip && TEXT.restart}
      </Button>
      <Button label={TEXT.runner.lessons} onPress={() => session.takeLessons()}>
        <Glyph name="help" />
      </Button>
      <SettingsButton />
      <Button label={TEXT.toTitle} onPress={onLeave}>
        <Glyph name="home" />
      </Button>
    </>
  );
  return (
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
      </div>
      {!session.isAutomatic && <Goals app={app} />}
    </Dialog>
  );
}

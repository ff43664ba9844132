import type { JSX } from 'preact';
import type { App } from '../../app/App';
import type { RunnerSession } from '../../app/runner/RunnerSession';
import { Button } from '../kit/Button';
import { Glyph } from '../kit/Glyph';
import { TEXT } from '../text';
import { BrokenLinkDialog, InvitationDialog } from './LinkDialogs';
import { MovePad } from './MovePad';
import { Lesson } from './Moves';
import { PauseDialog } from './PauseDialog';
import { BannerLine, GemCounter, PowerUpGauges, ScoreBoard } from './Readouts';
import { ResultDialog } from './ResultDialog';
import './RunnerHud.css';

interface RunnerProps {
  readonly app: App;
  readonly session: RunnerSession;
}

function PhaseView({ app, session }: RunnerProps): JSX.Element | null {
  const phase = session.phase.value;
  const toTitle = (): void => app.go({ mode: 'title' });
  switch (phase.kind) {
    case 'invitation':
      return <InvitationDialog challenge={phase.challenge} onStart={() => session.resume()} />;
    case 'brokenLink':
      return <BrokenLinkDialog onRun={() => app.go({ mode: 'runner' })} onLeave={toTitle} />;
    case 'paused':
      return <PauseDialog session={session} onLeave={toTitle} />;
    case 'result':
      return <ResultDialog session={session} isNewBest={phase.isNewBest} onLeave={toTitle} />;
    case 'countdown':
      return (
        <strong key={phase.count} class="run-count outlined" role="status">
          {phase.count}
        </strong>
      );
    case 'running':
      return <Lesson lesson={session.hud.lesson} />;
    case 'ending':
      return null;
  }
}

export function RunnerHud({ app, session }: RunnerProps): JSX.Element {
  const { hud } = session;
  return (
    <>
      {hud.isHordeClose.value && <div class="run-danger" />}
      <div class="overlay run-hud">
        <div class="run-left">
          <GemCounter hud={hud} viewport={app.viewport} />
          <PowerUpGauges hud={hud} />
        </div>
        <div class="run-right">
          <ScoreBoard hud={hud} />
          <Button label={TEXT.pause} shortcut="P" onPress={() => session.suspend()}>
            <Glyph name="pause" />
          </Button>
        </div>
        {app.profile.settings.value.runnerButtons && <MovePad session={session} />}
        <BannerLine hud={hud} />
        {app.flags.debug && <pre class="run-debug plate">{hud.debugLines}</pre>}
        <PhaseView app={app} session={session} />
      </div>
    </>
  );
}

import { Show } from '@preact/signals/utils';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { App } from '../../app/App';
import type { RunnerSession } from '../../app/runner/RunnerSession';
import { TEXT } from '../../locales/text';
import { CARGO_KINDS } from '../../systems/runner/content/cargo';
import { keyFor } from '../controls/keyNames';
import { focusStage, useStage } from '../focus/stage';
import { Button } from '../kit/Button';
import { Glyph } from '../kit/Glyph';
import { Icon } from '../kit/Icon';
import { BannerLine } from './BannerLine';
import { ForkCard, type FaceOfWay } from './ForkCard';
import { KitNote } from './KitNote';
import { BrokenLinkDialog, InvitationDialog } from './LinkDialogs';
import { MovePad } from './MovePad';
import { MoveLesson } from './Moves';
import { OtherDayDialog, OtherDayNote } from './OtherDay';
import { PauseDialog } from './PauseDialog';
import { BossGauge, PickupCounter, PowerUpGauges, ScoreBoard, TwistBadges } from './Readouts';
import { ResultDialog } from './ResultDialog';
import { RoadHintCard } from './RoadHintCard';
import { RoadProgress } from './RoadReadouts';
import { RoadResult } from './RoadResult';
import './RunnerHud.css';

interface RunnerProps {
  readonly app: App;
  readonly session: RunnerSession;
  readonly leg?: LegViews;
}

/** What an expedition puts into the HUD. */
interface LegViews {
  readonly counter: JSX.Element;
  /** In place of the phase's own. */
  readonly dialog?: JSX.Element;
  readonly faceOf: FaceOfWay;
}

function OpeningNotes({ session }: { session: RunnerSession }): JSX.Element {
  const { practiceFirst, runWaits } = TEXT.runner;
  return (
    <div class="run-opening">
      {session.isPractising ? (
        <p class="run-note">{session.isAtStake ? runWaits : practiceFirst}</p>
      ) : (
        <>
          <OtherDayNote seed={session.attempt.run.seed} />
          <KitNote session={session} />
        </>
      )}
    </div>
  );
}

/** Unseen. It has the browser fetch the sheets of a fork's and a boss's icons before they are due. */
function IconsToCome(): JSX.Element {
  return (
    <div class="run-icons-to-come">
      <Icon name="fork" />
      <Icon name="mireKing" />
    </div>
  );
}

function PhaseView({ app, session, leg }: RunnerProps): JSX.Element | null {
  if (leg?.dialog) return leg.dialog;
  const phase = session.phase.value;
  const toTitle = (): void => app.go({ mode: 'title' });
  const { trip } = session;
  const toFort = trip && ((): void => app.go(trip.onward));
  switch (phase.kind) {
    case 'invitation':
      return session.ladder ? (
        <InvitationDialog
          ladder={session.ladder}
          ghosts={session.attempt.plan.rivals ?? []}
          needsPractice={session.needsPractice}
          onStart={() => session.resume()}
        />
      ) : null;
    case 'brokenLink':
      return <BrokenLinkDialog app={app} isTooLong={phase.isTooLong} onLeave={toTitle} />;
    case 'otherDay':
      return <OtherDayDialog session={session} day={phase.day} />;
    case 'paused':
      return <PauseDialog app={app} session={session} onLeave={toTitle} onSkip={toFort} />;
    case 'result':
      if (trip && toFort)
        return (
          <RoadResult app={app} session={session} trip={trip} onGoOn={toFort} onLeave={toTitle} />
        );
      return <ResultDialog app={app} session={session} outcome={phase} onLeave={toTitle} />;
    case 'countdown':
      return (
        <strong key={phase.count} class="run-count outlined" role="status">
          {phase.count}
        </strong>
      );
    case 'running':
      return (
        <>
          <MoveLesson lesson={session.hud.lesson} />
          <ForkCard hud={session.hud} faceOf={leg?.faceOf} />
          <RoadHintCard hud={session.hud} />
          {session.hud.isOpening.value ? <OpeningNotes session={session} /> : <IconsToCome />}
        </>
      );
    case 'trailhead':
    case 'ending':
      return null;
  }
}

export function RunnerHud({ app, session, leg }: RunnerProps): JSX.Element {
  const { hud, trip, isPractising } = session;
  const isOnRoad = trip !== undefined && !isPractising;
  const phase = session.phase.value.kind;
  useStage(TEXT.controls.road);
  // If the fort's map failed to download, this tries again on each change of phase.
  useEffect(() => void trip?.fetchFort(), [trip, phase]);
  return (
    <>
      <Show when={hud.isHordeClose}>
        <div class="run-danger" />
      </Show>
      <div class="overlay run-hud">
        <div class="run-left">
          {(['gem', ...(isOnRoad ? CARGO_KINDS : [])] as const).map((kind) => (
            <PickupCounter key={kind} kind={kind} hud={hud} viewport={app.viewport} />
          ))}
          {leg?.counter}
          <BossGauge hud={hud} />
          <PowerUpGauges hud={hud} />
          <TwistBadges hud={hud} />
        </div>
        <div class="run-right" onClickCapture={focusStage}>
          {isPractising && (
            <Button
              colour="blue"
              class="wide"
              label={TEXT.runner.skipLessons}
              onPress={() => session.endPractice()}
            >
              {TEXT.runner.skip}
            </Button>
          )}
          {!trip && !leg && !isPractising && (
            <ScoreBoard hud={hud} rivalHadKit={!!session.rival?.kit} />
          )}
          <Button
            label={TEXT.pause}
            shortcut={keyFor('runner', 'pause')}
            onPress={() => session.suspend()}
          >
            <Glyph name="pause" />
          </Button>
        </div>
        {app.profile.settings.value.runnerButtons && <MovePad session={session} />}
        {(isOnRoad || leg) && <RoadProgress session={session} />}
        <BannerLine hud={hud} faceOf={leg?.faceOf} />
        {app.flags.debug && (
          <pre class="run-debug plate" translate={false} dir="ltr">
            {hud.debugLines}
          </pre>
        )}
        <PhaseView app={app} session={session} leg={leg} />
      </div>
    </>
  );
}

import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { App } from '../../app/App';
import { isCelebrated, type Outcome } from '../../app/runner/outcome';
import type { RunnerSession } from '../../app/runner/RunnerSession';
import { dayOf, otherDayOf } from '../../app/runner/seeds';
import { linkTo, shareLink } from '../../platform/share';
import type { RunEnding } from '../../systems/runner/ending';
import type { Run } from '../../systems/runner/run';
import { Button } from '../kit/Button';
import { Glyph } from '../kit/Glyph';
import { LinkField, type SharedLink } from '../kit/LinkField';
import { Figures, type Figure } from '../result/Figures';
import { ResultSheet } from '../result/ResultSheet';
import { TEXT } from '../text';
import { Cause } from './Cause';
import { Journey } from './Journey';

interface ResultProps {
  readonly app: App;
  readonly session: RunnerSession;
  readonly outcome: Outcome;
  readonly onLeave: () => void;
}

const text = TEXT.runner;

function figuresOf({ distance, score }: Run): Figure[] {
  return [
    ['boot', text.distance, text.metres(distance)],
    ['gem', text.gems, text.number(score.gems)],
  ];
}

function headlineOf(
  { isNewBest, verdict }: Outcome,
  isFriend: boolean,
  { how }: RunEnding,
): string {
  if (verdict) return text.verdicts[isFriend ? 'friend' : 'ghost'][verdict];
  return isNewBest ? text.news.newBest : text.endings[how];
}

/** How the score compares: with the rival's if there was one, and else with the player's best. */
function Standing({
  session,
  isNewBest,
}: {
  session: RunnerSession;
  isNewBest: boolean;
}): JSX.Element {
  const { run, plan, record, bests } = session.attempt;
  const { bestPoints, bestDistance, slowed } = session.records;
  const day = dayOf(run.seed);
  const own = isNewBest
    ? text.bettered(bests.points)
    : text.bests(bestPoints, bestDistance, slowed);
  const asides = [plan.rival && isNewBest && text.ownBest, day && text.dailyOf(day)];
  return (
    <>
      {plan.rival ? text.against(record.points, plan.rival, session.isChallenge) : own}
      <small class="run-aside">{asides.filter(Boolean).join(' · ')}</small>
    </>
  );
}

function OtherRoadButton({ session }: { session: RunnerSession }): JSX.Element {
  const way = (name: string, go: () => void): JSX.Element => (
    <Button class="wide" onPress={go}>
      {name}
    </Button>
  );
  if (otherDayOf(session.attempt.run.seed)) return way(text.today, () => session.runToday());
  return session.keepsSeed
    ? way(text.newRoad, () => session.runNewRoad())
    : way(text.raceGhost, () => session.runSameRoad());
}

export function ResultDialog({ app, session, outcome, onLeave }: ResultProps): JSX.Element | null {
  const shared = useSignal<SharedLink>();
  const { run, plan, record } = session.attempt;
  if (!run.ending) return null;

  const share = (): void => {
    const link = linkTo(session.challengeQuery);
    void shareLink(text.shareText(record.points, !!record.kit, record.slowed), link).then((how) => {
      shared.value = { link, isCopied: how === 'copied' };
    });
  };

  const otherWays = (
    <>
      <OtherRoadButton session={session} />
      <Button label={text.share} onPress={share}>
        <Glyph name="share" />
      </Button>
    </>
  );
  return (
    <ResultSheet
      app={app}
      title={headlineOf(outcome, session.isChallenge, run.ending)}
      triumph={isCelebrated(outcome) ? 'run' : undefined}
      shelf={session.isAutomatic ? undefined : 'road'}
      onward={{ name: text.runAgain, glyph: 'restart', go: () => session.runAgain() }}
      otherWays={otherWays}
      home={{ name: TEXT.toTitle, go: onLeave }}
    >
      <p>
        <strong class="run-total outlined">
          {text.number(record.points)}
          {record.slowed && <small> {text.slowed}</small>}
        </strong>
        <Standing session={session} isNewBest={outcome.isNewBest} />
      </p>
      <Cause ending={run.ending} />
      {!shared.value && <Journey run={run} />}
      {shared.value ? <LinkField {...shared.value} /> : <Figures figures={figuresOf(run)} />}
      {plan.rival?.kit && <p class="run-note">{text.rivalHadKit}</p>}
    </ResultSheet>
  );
}

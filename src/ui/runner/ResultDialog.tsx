import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { App } from '../../app/App';
import { isCelebrated, type Outcome } from '../../app/runner/outcome';
import type { RunnerSession } from '../../app/runner/RunnerSession';
import { dayOf, otherDayOf } from '../../app/runner/seeds';
import { dayName, number } from '../../locales/format';
import { TEXT } from '../../locales/text';
import { linkTo } from '../../platform/share';
import type { RunEnding } from '../../systems/runner/ending';
import type { Run } from '../../systems/runner/run';
import { Button } from '../kit/Button';
import { Figures, type Figure } from '../result/Figures';
import { ResultSheet } from '../result/ResultSheet';
import { LadderList } from '../sharing/Ladder';
import { ShareDialog } from '../sharing/ShareDialog';
import { againstWords, marked, metresOf } from '../wording/road';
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
    ['boot', text.distance, text.metres({ metres: distance })],
    ['gem', text.gems, number(score.gems)],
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
  const { run, record, bests } = session.attempt;
  const { rival, isChallenge, records } = session;
  const { bestPoints, bestDistance, slowed } = records;
  const day = dayOf(run.seed);
  const own = isNewBest
    ? text.bettered({ points: bests.points })
    : text.bests({
        points: marked(number(bestPoints), slowed.points),
        metres: marked(metresOf(bestDistance), slowed.distance),
      });
  const asides = [rival && isNewBest && text.ownBest, day && text.dailyOf({ day: dayName(day) })];
  return (
    <>
      {rival ? againstWords(record.points, rival, isChallenge) : own}
      <small class="run-aside">{asides.filter(Boolean).join(' · ')}</small>
    </>
  );
}

function OtherRoadButton({ session }: { session: RunnerSession }): JSX.Element {
  const way = (name: string, go: () => void): JSX.Element => <Button onPress={go}>{name}</Button>;
  if (otherDayOf(session.attempt.run.seed)) return way(text.today, () => session.runToday());
  return session.keepsSeed
    ? way(text.newRoad, () => session.runNewRoad())
    : way(text.raceGhost, () => session.runSameRoad());
}

export function ResultDialog({ app, session, outcome, onLeave }: ResultProps): JSX.Element | null {
  const [isSharing, setSharing] = useState(false);
  const { run, plan, record } = session.attempt;
  const { ladder, rival } = session;
  if (!run.ending) return null;
  const otherWays = (
    <>
      <OtherRoadButton session={session} />
      <Button onPress={() => setSharing(true)}>{text.share}</Button>
    </>
  );
  return (
    <>
      <ResultSheet
        app={app}
        title={headlineOf(outcome, session.isChallenge, run.ending)}
        triumph={isCelebrated(outcome) ? 'run' : undefined}
        earns={!session.isAutomatic}
        onward={{ name: text.runAgain, glyph: 'restart', go: () => session.runAgain() }}
        otherWays={otherWays}
        home={{ name: TEXT.toTitle, go: onLeave }}
      >
        <p>
          <strong class="run-total outlined">
            {number(record.points)}
            {record.slowed && <small> {text.slowed}</small>}
          </strong>
          <Standing session={session} isNewBest={outcome.isNewBest} />
        </p>
        <Cause ending={run.ending} />
        {ladder ? (
          <LadderList
            rungs={ladder.rungs.value}
            ghosts={plan.rivals ?? []}
            ownPoints={record.points}
          />
        ) : (
          <Journey run={run} />
        )}
        <Figures figures={figuresOf(run)} />
        {rival?.kit && <p class="run-note">{text.rivalHadKit}</p>}
      </ResultSheet>
      {isSharing && <RunShare app={app} session={session} onClose={() => setSharing(false)} />}
    </>
  );
}

function RunShare({
  app,
  session,
  onClose,
}: Pick<ResultProps, 'app' | 'session'> & { onClose: () => void }): JSX.Element {
  const { points, slowed, kit } = session.attempt.record;
  const link = linkTo(session.challengeQuery(app.profile.settings.value.playerName));
  return (
    <ShareDialog
      text={text.shareText({ points: marked(number(points), slowed), hadKit: kit !== undefined })}
      link={link}
      profile={app.profile}
      onClose={onClose}
    />
  );
}

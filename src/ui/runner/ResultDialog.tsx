import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { App } from '../../app/App';
import type { RunnerSession } from '../../app/runner/RunnerSession';
import { dayOf } from '../../app/runner/seeds';
import { linkTo, shareLink } from '../../platform/share';
import type { Run } from '../../systems/runner/run';
import { Button } from '../kit/Button';
import { LinkField, type SharedLink } from '../kit/LinkField';
import { Figures, type Figure } from '../result/Figures';
import { ResultSheet } from '../result/ResultSheet';
import { TEXT } from '../text';
import { Cause } from './Cause';

interface ResultProps {
  readonly app: App;
  readonly session: RunnerSession;
  readonly isNewBest: boolean;
  readonly onLeave: () => void;
}

const text = TEXT.runner;

function figuresOf({ distance, score }: Run): Figure[] {
  return [
    ['boot', text.distance, text.metres(distance)],
    ['gem', text.gems, text.number(score.gems)],
    ['shambler', text.defeats, score.defeats],
    ['star', text.nearMisses, score.nearMisses],
  ];
}

export function ResultDialog({
  app,
  session,
  isNewBest,
  onLeave,
}: ResultProps): JSX.Element | null {
  const shared = useSignal<SharedLink>();
  const { run, plan, record, bests } = session.attempt;
  const { bestPoints, bestDistance, slowed } = session.records;
  if (!run.ending) return null;

  const share = (): void => {
    const link = linkTo(session.challengeQuery);
    void shareLink(text.shareText(record.points, !!record.kit, record.slowed), link).then(
      (outcome) => {
        shared.value = { link, isCopied: outcome === 'copied' };
      },
    );
  };
  const day = dayOf(run.seed);
  const rival =
    plan.rival && text.marked(text.against(record.points - plan.rival.points), plan.rival.slowed);
  const own = isNewBest
    ? text.bettered(bests.points)
    : text.bests(bestPoints, bestDistance, slowed);
  const standing = [day && text.dailyOf(day), rival ?? own];

  const otherWays = (
    <>
      <Button colour="gold" onPress={share}>
        {text.share}
      </Button>
      {session.keepsSeed ? (
        <Button colour="blue" onPress={() => session.runNewRoad()}>
          {text.newRoad}
        </Button>
      ) : (
        <Button colour="blue" onPress={() => session.runSameRoad()}>
          {text.raceGhost}
        </Button>
      )}
    </>
  );
  return (
    <ResultSheet
      app={app}
      title={isNewBest ? text.news.newBest : text.endings[run.ending.how]}
      triumph={isNewBest ? 'run' : undefined}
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
        {standing.filter(Boolean).join(' · ')}
      </p>
      {shared.value ? <LinkField {...shared.value} /> : <Figures figures={figuresOf(run)} />}
      <Cause ending={run.ending} />
      {plan.rival?.kit && <p class="run-note">{text.rivalHadKit}</p>}
    </ResultSheet>
  );
}

import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { App } from '../../app/App';
import type { RunnerSession } from '../../app/runner/RunnerSession';
import { dayOf } from '../../app/runner/seeds';
import { linkTo, shareLink } from '../../platform/share';
import type { Run } from '../../systems/runner/run';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Glyph } from '../kit/Glyph';
import { LinkField, type SharedLink } from '../kit/LinkField';
import { Goals } from '../progress/Goals';
import { TEXT } from '../text';
import { Cause } from './Cause';
import './ResultDialog.css';

interface ResultProps {
  readonly app: App;
  readonly session: RunnerSession;
  readonly isNewBest: boolean;
  readonly onLeave: () => void;
}

const text = TEXT.runner;

function Tally({ run: { distance, score } }: { run: Run }): JSX.Element {
  const figures = [
    [text.distance, text.metres(distance)],
    [text.gems, text.number(score.gems)],
    [text.defeats, score.defeats],
    [text.nearMisses, score.nearMisses],
  ] as const;
  return (
    <dl class="run-tally">
      {figures.map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

export function ResultDialog({
  app,
  session,
  isNewBest,
  onLeave,
}: ResultProps): JSX.Element | null {
  const shared = useSignal<SharedLink>();
  const { run, plan, record } = session.attempt;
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
  const standing = [
    day && text.dailyOf(day),
    rival ?? text.bests(bestPoints, bestDistance, slowed),
  ];

  const actions = (
    <>
      <Button colour="green" class="large run-main" autofocus onPress={() => session.runAgain()}>
        <Glyph name="restart" />
        {text.runAgain}
      </Button>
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
      <Button label={TEXT.toTitle} onPress={onLeave}>
        <Glyph name="home" />
      </Button>
    </>
  );
  return (
    <Dialog
      title={isNewBest ? text.news.newBest : text.endings[run.ending.how]}
      colour={isNewBest ? 'gold' : 'red'}
      actions={actions}
    >
      <div class="run-summary">
        <p>
          <strong class="run-total outlined">
            {text.number(record.points)}
            {record.slowed && <small> {text.slowed}</small>}
          </strong>
          {standing.filter(Boolean).join(' · ')}
        </p>
        {shared.value ? <LinkField {...shared.value} /> : <Tally run={run} />}
        <Cause ending={run.ending} />
        {plan.rival?.kit && <p class="run-note">{text.rivalHadKit}</p>}
      </div>
      {!session.isAutomatic && <Goals app={app} />}
    </Dialog>
  );
}

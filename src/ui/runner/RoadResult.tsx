import type { JSX } from 'preact';
import type { App } from '../../app/App';
import type { RoadToFort } from '../../app/runner/RoadToFort';
import type { RunnerSession } from '../../app/runner/RunnerSession';
import { TEXT } from '../../locales/text';
import { bonusOf } from '../../systems/progress/haul';
import { CARGO_KINDS, type Cargo } from '../../systems/runner/content/cargo';
import { Button } from '../kit/Button';
import { Counter } from '../kit/Counter';
import { ResultSheet } from '../result/ResultSheet';
import { bonusWords } from '../wording/road';
import { Cause } from './Cause';
import { CargoCounter } from './RoadReadouts';

interface RoadResultProps {
  readonly app: App;
  readonly session: RunnerSession;
  readonly trip: RoadToFort;
  readonly onGoOn: () => void;
  readonly onLeave: () => void;
}

const text = TEXT.runner;

function Bonus({
  trip,
  haul,
  isNew,
}: {
  trip: RoadToFort;
  haul: Cargo;
  isNew: boolean;
}): JSX.Element {
  const fort = trip.fort.value;
  return (
    <p class="road-bonus">
      {isNew ? text.forTheFort : text.earlierHaul}
      <strong>{fort ? bonusWords(bonusOf(fort, haul)) : text.someBonus}</strong>
    </p>
  );
}

export function RoadResult({ app, session, trip, onGoOn, onLeave }: RoadResultProps): JSX.Element {
  const { ending, cargo, score } = session.attempt.run;
  const haul = session.waitingHaul ?? (ending ? undefined : cargo);
  const isNew = !ending && CARGO_KINDS.every((kind) => haul?.[kind] === cargo[kind]);
  const again = { name: text.runAgain, glyph: 'restart', go: () => session.runAgain() } as const;
  const toFort = { name: text.toFort, glyph: 'play', go: onGoOn } as const;
  const [onward, other] = ending ? [again, toFort] : [toFort, again];
  return (
    <ResultSheet
      app={app}
      title={ending ? text.endings[ending.how] : text.arrived}
      triumph={ending ? undefined : 'fort'}
      earns={!session.isAutomatic}
      onward={onward}
      otherWays={<Button onPress={other.go}>{other.name}</Button>}
      home={{ name: TEXT.toTitle, go: onLeave }}
    >
      {ending && <Cause ending={ending} />}
      <div class="road-haul">
        {!ending &&
          CARGO_KINDS.map((kind) => <CargoCounter key={kind} kind={kind} count={cargo[kind]} />)}
        <Counter icon="gem" label={text.gems} value={score.gems} />
      </div>
      {haul ? <Bonus trip={trip} haul={haul} isNew={isNew} /> : <p>{text.haulLost}</p>}
    </ResultSheet>
  );
}

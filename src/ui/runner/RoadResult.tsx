import type { JSX } from 'preact';
import type { RoadTrip } from '../../app/runner/RoadTrip';
import type { RunnerSession } from '../../app/runner/RunnerSession';
import { bonusOf } from '../../systems/progress/haul';
import { CARGO_KINDS, type Cargo } from '../../systems/runner/content/cargo';
import { Button } from '../kit/Button';
import { Counter } from '../kit/Counter';
import { Dialog } from '../kit/Dialog';
import { Glyph } from '../kit/Glyph';
import { TEXT } from '../text';
import { Cause } from './Cause';
import { CargoCounter } from './RoadReadouts';

interface RoadResultProps {
  readonly session: RunnerSession;
  readonly trip: RoadTrip;
  readonly onGoOn: () => void;
  readonly onLeave: () => void;
}

const text = TEXT.runner;

function Bonus({
  trip,
  haul,
  isNew,
}: {
  trip: RoadTrip;
  haul: Cargo;
  isNew: boolean;
}): JSX.Element {
  const fort = trip.fort.value;
  return (
    <p class="road-bonus">
      {isNew ? text.forTheFort : text.earlierHaul}
      <strong>{fort ? text.bonus(bonusOf(fort, haul)) : text.someBonus}</strong>
    </p>
  );
}

export function RoadResult({ session, trip, onGoOn, onLeave }: RoadResultProps): JSX.Element {
  const { ending, cargo, score } = session.attempt.run;
  const haul = session.waitingHaul ?? (ending ? undefined : cargo);
  const isNew = !ending && CARGO_KINDS.every((kind) => haul?.[kind] === cargo[kind]);
  const actions = (
    <>
      <Button colour="green" class="large run-main" autofocus={!ending} onPress={onGoOn}>
        <Glyph name="play" />
        {text.toFort}
      </Button>
      <Button colour="blue" autofocus={!!ending} onPress={() => session.runAgain()}>
        <Glyph name="restart" />
        {text.runAgain}
      </Button>
      <Button label={TEXT.toTitle} onPress={onLeave}>
        <Glyph name="home" />
      </Button>
    </>
  );
  return (
    <Dialog
      title={ending ? text.endings[ending.how] : text.arrived}
      colour={ending ? 'red' : 'gold'}
      actions={actions}
    >
      <div class="run-summary">
        {ending && <Cause ending={ending} />}
        <div class="road-haul">
          {!ending &&
            CARGO_KINDS.map((kind) => <CargoCounter key={kind} kind={kind} count={cargo[kind]} />)}
          <Counter icon="gem" label={text.gems} value={score.gems} />
        </div>
        {haul ? <Bonus trip={trip} haul={haul} isNew={isNew} /> : <p>{text.haulLost}</p>}
      </div>
    </Dialog>
  );
}

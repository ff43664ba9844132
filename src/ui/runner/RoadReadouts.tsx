import type { JSX } from 'preact';
import { CARGO_LOOKS } from '../../app/runner/looks/pickups';
import { RUNNER_LOOKS } from '../../app/runner/looks/runners';
import type { RunnerSession } from '../../app/runner/RunnerSession';
import { TEXT } from '../../locales/text';
import { FULL_LOAD, type CargoKind } from '../../systems/runner/content/cargo';
import { Counter } from '../kit/Counter';
import { Icon } from '../kit/Icon';
import './Road.css';

/** Counts toward the load that earns the whole bonus. */
export function CargoCounter({ kind, count }: { kind: CargoKind; count: number }): JSX.Element {
  const full = FULL_LOAD[kind];
  return (
    <div class={`road-cargo ${count >= full ? 'full' : ''}`}>
      <Counter icon={CARGO_LOOKS[kind].icon} label={TEXT.cargo[kind]} value={`${count}/${full}`} />
    </div>
  );
}

export function RoadProgress({ session }: { session: RunnerSession }): JSX.Element {
  const percent = session.hud.roadPercent.value;
  return (
    <div
      class="road-progress plate"
      role="progressbar"
      aria-label={TEXT.runner.roadProgress}
      aria-valuenow={percent}
      style={{ '--run': `${percent}%` }}
    >
      <Icon name="keep" />
      <Icon name={RUNNER_LOOKS[session.attempt.run.kit.runner].icon} />
    </div>
  );
}

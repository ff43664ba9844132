import type { JSX } from 'preact';
import { TEXT } from '../../locales/text';
import { itemAt } from '../../systems/core/lists';
import { legOf } from '../../systems/expedition/expedition';
import type { Run } from '../../systems/runner/run';
import type { Way } from '../../systems/runner/track/segment';
import { Counter } from '../kit/Counter';
import { Icon } from '../kit/Icon';
import { RunnerHud } from '../runner/RunnerHud';
import { describePrize, type PrizeFace } from './describePrize';
import { Gate, LegPause, Trailhead, type LegProps } from './LegDialogs';

/** The first night's size, which falls as zombies are struck down. */
function FirstNight({ road }: Pick<LegProps, 'road'>): JSX.Element {
  const thinned = road.thinned.value;
  const count = road.firstNight.size - thinned;
  return (
    <div class={`first-night ${thinned === road.firstNight.most ? 'full' : ''}`}>
      <Counter icon="moon" label={TEXT.expedition.tonight({ count })} value={count} />
      <Icon name="shambler" />
      {thinned > 0 && (
        <b key={thinned} class="outlined">
          {TEXT.turnCost.minus({ amount: thinned })}
        </b>
      )}
    </div>
  );
}

function dialogOf(props: LegProps): JSX.Element | undefined {
  const { kind } = props.session.phase.value;
  const hasArrived = props.road.expedition.state.value.stage === 'island';
  if (hasArrived && kind !== 'ending' && kind !== 'running') return <Gate {...props} />;
  if (kind === 'trailhead') return <Trailhead {...props} />;
  return kind === 'paused' ? <LegPause {...props} /> : undefined;
}

/** The runner's HUD, with what an expedition adds to it. */
export function LegHud(props: LegProps): JSX.Element {
  const { app, session, road } = props;
  const faceOf = ({ isBold }: Way): PrizeFace => {
    const fork = itemAt(
      legOf(road.expedition.state.peek()).forks,
      Math.max(0, forksMet(session.attempt.run) - 1),
    );
    return describePrize(isBold ? fork.bold : fork.safe);
  };
  return (
    <RunnerHud
      app={app}
      session={session}
      leg={{ counter: <FirstNight road={road} />, dialog: dialogOf(props), faceOf }}
    />
  );
}

/** The first segment of a leg's road is plain, and each after it is a fork, until the fort's. */
function forksMet({ track: { current, road } }: Run): number {
  return Math.min(current.id, road?.forks?.length ?? 0);
}

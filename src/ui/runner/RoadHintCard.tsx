import type { JSX } from 'preact';
import { ROAD_FEATURE_ICONS } from '../../app/runner/looks/features';
import type { RunnerHudState } from '../../app/runner/RunnerHudState';
import { Icon } from '../kit/Icon';
import { featureDetail } from '../wording/road';

/** Explains a fork or a ramp the first time that it is met. */
export function RoadHintCard({ hud }: { hud: RunnerHudState }): JSX.Element | null {
  const hint = hud.hint.value;
  if (!hint) return null;
  return (
    <div class="road-hint plate" role="alert">
      <Icon name={ROAD_FEATURE_ICONS[hint]} />
      <p>{featureDetail(hint)}</p>
    </div>
  );
}

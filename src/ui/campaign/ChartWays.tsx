import type { JSX } from 'preact';
import { MISSION_IDS } from '../../systems/maps/missions';
import { isOpen } from '../../systems/progress/campaign';
import type { TacticsRecords } from '../../systems/progress/tacticsRecords';
import { Icon } from '../kit/Icon';
import { legTo, pinnedAt, type ChartShape } from './chartRoute';

interface ChartWaysProps {
  readonly shape: ChartShape;
  readonly records: TacticsRecords;
}

/** Roads and sea lanes, lit as far as the player may go, with a boat on each lane. */
export function ChartWays({ shape, records }: ChartWaysProps): JSX.Element {
  const legs = MISSION_IDS.slice(1).map((map, index) => ({
    ...legTo(shape, index + 1),
    light: isOpen(records, map) ? 'lit' : 'unlit',
  }));
  return (
    <>
      <svg class="chart-ways" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {legs.map(({ path, isBySea, light }) => (
          <g key={path} class={`${isBySea ? 'by-sea' : 'by-land'} ${light}`}>
            {['verge', 'bed', 'dashes'].map((layer) => (
              <path key={layer} class={layer} d={path} />
            ))}
          </g>
        ))}
      </svg>
      {legs
        .filter(({ isBySea }) => isBySea)
        .map(({ path, middle }) => (
          <span key={path} class="chart-boat" style={pinnedAt(middle)}>
            <Icon name="sailboat" />
          </span>
        ))}
    </>
  );
}

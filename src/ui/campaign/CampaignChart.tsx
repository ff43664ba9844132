import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { TEXT } from '../../locales/text';
import { PICTURES } from '../../platform/art/generated/pictures';
import { MISSION_IDS, type MissionId } from '../../systems/maps/missions';
import { isOpen, nextMission } from '../../systems/progress/campaign';
import { CAMPAIGN_REGIONS } from '../../systems/progress/roads';
import type { TacticsRecords } from '../../systems/progress/tacticsRecords';
import { ChartFort } from './ChartFort';
import { fortPoint, type ChartShape } from './chartRoute';
import { ChartWays } from './ChartWays';
import { CompassRose } from './CompassRose';
import './CampaignChart.css';

interface CampaignChartProps {
  readonly records: TacticsRecords;
  readonly onChoose: (map: MissionId) => void;
}

function useChartShape(): ChartShape {
  const [query] = useState(() => matchMedia('(min-aspect-ratio: 1)'));
  const [isWide, setWide] = useState(query.matches);
  useEffect(() => {
    const follow = (): void => setWide(query.matches);
    query.addEventListener('change', follow);
    return () => query.removeEventListener('change', follow);
  }, [query]);
  return isWide ? 'wide' : 'tall';
}

/** The three lands, the ways between their forts, and a button on each fort. */
export function CampaignChart({ records, onChoose }: CampaignChartProps): JSX.Element {
  const shape = useChartShape();
  const [refusals, setRefusals] = useState(0);
  const next = nextMission(records);
  return (
    <div class="chart-room">
      <div class={`chart ${shape}`}>
        <CompassRose />
        <img class="chart-lands" src={PICTURES[`chart-${shape}`]} alt="" draggable={false} />
        <ChartWays shape={shape} records={records} />
        {CAMPAIGN_REGIONS.map((region) => (
          <h2 key={region} class={region}>
            {TEXT.regions[region]}
          </h2>
        ))}
        {MISSION_IDS.map((map, index) => (
          <ChartFort
            key={map}
            map={map}
            records={records}
            point={fortPoint(shape, index)}
            onPress={() => (isOpen(records, map) ? onChoose(map) : setRefusals(refusals + 1))}
          />
        ))}
        {refusals > 0 && next && (
          <p key={refusals} class="plate chart-refusal" role="status">
            {TEXT.campaign.winFirst({ name: TEXT.missions[next].name })}
          </p>
        )}
      </div>
    </div>
  );
}

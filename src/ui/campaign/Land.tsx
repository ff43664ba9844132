import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { TEXT } from '../../locales/text';
import { PICTURE_STOPS, PICTURES } from '../../platform/art/generated/pictures';
import { itemAt } from '../../systems/core/lists';
import { MISSION_IDS, type MissionId } from '../../systems/maps/missions';
import { isOpen, nextMission, starsOn } from '../../systems/progress/campaign';
import { CAMPAIGN_REGIONS, type CampaignRegion } from '../../systems/progress/roads';
import type { TacticsRecords } from '../../systems/progress/tacticsRecords';
import { Button } from '../kit/Button';
import { Icon } from '../kit/Icon';
import { Stars } from '../kit/Stars';

const words = TEXT.campaign;

interface LandProps {
  readonly region: CampaignRegion;
  readonly records: TacticsRecords;
  readonly onChoose: (map: MissionId) => void;
}

/** One region's picture, with a button on each stop of its road. */
export function Land({ region, records, onChoose }: LandProps): JSX.Element {
  const [refusals, setRefusals] = useState(0);
  const stops = PICTURE_STOPS[`land-${region}`];
  const first = CAMPAIGN_REGIONS.indexOf(region) * stops.length;
  const next = nextMission(records);
  const isReached = isOpen(records, itemAt(MISSION_IDS, first));
  return (
    <section class={`land ${region} ${isReached ? '' : 'distant'}`}>
      <img src={PICTURES[`land-${region}`]} alt="" draggable={false} />
      <h2 class="outlined">{TEXT.regions[region]}</h2>
      {stops.map(([left, top], stop) => {
        const map = itemAt(MISSION_IDS, first + stop);
        const { name } = TEXT.missions[map];
        const stars = starsOn(records, map);
        const isLocked = !isOpen(records, map);
        return (
          <div key={map} class="stop" style={{ left: `${left}%`, top: `${top}%` }}>
            {map === next && <Icon name="knight" />}
            <Button
              colour={map === next ? 'green' : stop === stops.length - 1 ? 'red' : 'blue'}
              dimmed={isLocked}
              isFirst={map === next}
              label={isLocked ? words.lockedStop({ name }) : words.stop({ name, stars })}
              onPress={() => (isLocked ? setRefusals(refusals + 1) : onChoose(map))}
            >
              {isLocked ? <Icon name="lock" /> : first + stop + 1}
            </Button>
            {stars > 0 && <Stars count={stars} />}
          </div>
        );
      })}
      {refusals > 0 && next && (
        <p key={refusals} class="plate land-refusal" role="status">
          {words.winFirst({ name: TEXT.missions[next].name })}
        </p>
      )}
    </section>
  );
}

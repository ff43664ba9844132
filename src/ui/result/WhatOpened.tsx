import type { JSX } from 'preact';
import { TEXT } from '../../locales/text';
import { PICTURES } from '../../platform/art/generated/pictures';
import type { MissionId } from '../../systems/maps/missions';
import { missionAfter, starsOn } from '../../systems/progress/campaign';
import type { TacticsRecords } from '../../systems/progress/tacticsRecords';
import type { Mission } from '../../systems/tactics/mission';
import { unlockedBetween } from '../campaign/castOf';
import { Faces } from '../campaign/Faces';
import { useMission } from '../campaign/useMission';
import './WhatOpened.css';

const words = TEXT.campaign;

interface WhatOpenedProps {
  readonly map: MissionId;
  readonly mission: Mission;
  readonly records: TacticsRecords;
}

function Unlocked({ won, next }: { won: Mission; next: MissionId }): JSX.Element | null {
  const mission = useMission(next);
  const kinds = mission ? unlockedBetween(won, mission) : [];
  if (kinds.length === 0) return null;
  return (
    <div class="opened-things">
      <strong>{words.unlocked}</strong>
      <Faces kinds={kinds} />
    </div>
  );
}

/** What a won mission leads to: new heroes and buildings, and the next fort or the expedition. */
export function WhatOpened({ map, mission, records }: WhatOpenedProps): JSX.Element {
  const next = missionAfter(map);
  return (
    <div class="opened">
      {next && starsOn(records, next) === 0 && <Unlocked won={mission} next={next} />}
      <p>
        <img src={PICTURES[next ? 'chart-fort' : 'expedition']} alt="" draggable={false} />
        <strong>
          {words.next({ name: next ? TEXT.missions[next].name : TEXT.expedition.title })}
        </strong>
      </p>
    </div>
  );
}

import { useEffect, useState } from 'preact/hooks';
import { downloadMission } from '../../app/downloadMission';
import type { MissionId } from '../../systems/maps/missions';
import type { Mission } from '../../systems/tactics/mission';

/** Undefined until it has come. If it does not, setting out says why. */
export function useMission(map: MissionId): Mission | undefined {
  const [mission, setMission] = useState<Mission>();
  useEffect(() => void downloadMission(map).then(setMission, () => undefined), [map]);
  return mission;
}

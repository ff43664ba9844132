import { downloadCode, downloadText } from '../platform/download';
import { MAP_FOLDER, mapFileOf, type MissionId } from '../systems/maps/missions';
import type { Mission } from '../systems/tactics/mission';

/** The map reader comes with it, and is no part of the first run's download. */
export async function downloadMission(map: MissionId): Promise<Mission> {
  const { readMission } = await downloadCode(
    'readMission.js',
    import('../systems/maps/readMission'),
  );
  return readMission(mapFileOf(map), (file) => downloadText(MAP_FOLDER + file));
}

import { REGIONS } from '../catalog/regions';
import { itemAt } from '../core/lists';
import { MISSION_IDS, type MissionId } from '../maps/missions';
import type { Road } from '../runner/track/itinerary';

const MISSIONS_A_REGION = 3;
/** Each road starts at the pace of this many metres further into an endless run than the last. */
const METRES_A_MISSION = 70;

/** The road to a mission. Its seed is fixed, so a second try is on a road that is known. */
export function roadTo(mission: MissionId, hasLessons: boolean): { seed: string; road: Road } {
  const index = MISSION_IDS.indexOf(mission);
  const region = itemAt(REGIONS, Math.floor(index / MISSIONS_A_REGION));
  return {
    seed: `road-${index + 1}`,
    road: { region, start: index * METRES_A_MISSION, hasLessons },
  };
}

import type { Region } from '../catalog/regions';
import { itemAt } from '../core/lists';
import { MISSION_IDS, type MissionId } from '../maps/missions';
import type { Road } from '../runner/track/itinerary';

/** In the order of their missions. A region that is not here has endless runs and skirmishes only. */
export const CAMPAIGN_REGIONS = ['meadow', 'canyon', 'frost'] as const satisfies Region[];
export type CampaignRegion = (typeof CAMPAIGN_REGIONS)[number];

const MISSIONS_A_REGION = 3;
/** Each road starts at the pace of this many metres further into an endless run than the last. */
const METRES_A_MISSION = 70;

/** The road to a mission. Its seed is fixed, so a second try is on a road that is known. */
export function roadTo(mission: MissionId, hasLessons: boolean): { seed: string; road: Road } {
  const index = MISSION_IDS.indexOf(mission);
  const region = itemAt(CAMPAIGN_REGIONS, Math.floor(index / MISSIONS_A_REGION));
  return {
    seed: `road-${index + 1}`,
    road: { region, start: index * METRES_A_MISSION, hasLessons },
  };
}

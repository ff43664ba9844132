import { FIRST_REGION, REGION_LOOKS } from '../../app/runner/looks/regions';
import type { AtlasName } from '../../platform/art/generated/index';

/** What a run waits for. The build weighs these against the first run's download budget. */
export const STARTING_ATLASES: readonly AtlasName[] = [
  'fx',
  'runCast',
  REGION_LOOKS[FIRST_REGION].atlas,
];

/** Pixels of texture kept free for the later regions, so that a whole run is one draw call. */
export const ROOM_FOR_REGIONS = 1024;

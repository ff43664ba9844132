import { FIRST_REGION, REGION_LOOKS } from '../../app/runner/looks/regions';
import type { AtlasName } from '../../platform/art/generated/index';

/** What a run waits for. The build weighs these against the first run's download budget. */
export const STARTING_ATLASES: readonly AtlasName[] = [
  'fx',
  'runCast',
  REGION_LOOKS[FIRST_REGION].atlas,
];

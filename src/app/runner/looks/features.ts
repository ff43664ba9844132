import type { IconName } from '../../../platform/art/generated/icons';
import type { RoadFeature } from '../../../systems/progress/journal';

export const ROAD_FEATURE_ICONS: Readonly<Record<RoadFeature, IconName>> = {
  fork: 'fork',
  cache: 'cache',
  highRoad: 'ramp',
  chase: 'mireKing',
};

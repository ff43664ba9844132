import type { IconName } from '../../../platform/art/generated/icons';
import type { RoadUpgrade } from '../../../systems/runner/content/kit';

export const UPGRADE_ICONS: Readonly<Record<RoadUpgrade, IconName>> = {
  magnetTime: 'power-magnet',
  shieldTime: 'power-shield',
  doubleTime: 'power-double',
  flair: 'flair',
  headStart: 'power-dash',
};

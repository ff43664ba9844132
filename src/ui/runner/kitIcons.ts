import type { IconName } from '../../platform/art/generated/icons';
import type { RunnerUpgrade } from '../../systems/runner/content/kit';

export const UPGRADE_ICONS: Readonly<Record<RunnerUpgrade, IconName>> = {
  magnet: 'power-magnet',
  shield: 'power-shield',
  double: 'power-double',
  flair: 'flair',
  headStart: 'power-dash',
};

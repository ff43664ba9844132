import { controls } from './controls';
import { loadout } from './loadout';
import { progressText } from './progress';
import { runner } from './runner';
import { settings } from './settings';
import { shell } from './shell';
import { skirmish } from './skirmish';
import { tactics } from './tactics';

/** Every word that a player reads. */
export const TEXT = {
  ...shell,
  controls,
  progress: progressText,
  settings,
  runner,
  tactics,
  loadout,
  skirmish,
} as const;

import { MENU_EFFECTS } from './menus';
import { RUNNER_EFFECTS } from './runner';
import { TACTICS_EFFECTS } from './tactics';

export const EFFECTS = { ...MENU_EFFECTS, ...RUNNER_EFFECTS, ...TACTICS_EFFECTS };

export type EffectName = keyof typeof EFFECTS;

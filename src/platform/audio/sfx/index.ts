import { BOON_SFX } from './boons';
import { EXPEDITION_SFX } from './expedition';
import { MENU_SFX } from './menus';
import { RUNNER_SFX } from './runner';
import { TACTICS_SFX } from './tactics';

export const SFX = { ...MENU_SFX, ...RUNNER_SFX, ...TACTICS_SFX, ...BOON_SFX, ...EXPEDITION_SFX };

export type SfxName = keyof typeof SFX;

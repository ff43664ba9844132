import { runner } from './runner';
import { shell } from './shell';
import { skirmish } from './skirmish';
import { tactics } from './tactics';

/** Every word that a player reads. */
export const TEXT = { ...shell, runner, tactics, skirmish } as const;

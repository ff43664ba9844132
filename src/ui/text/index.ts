import { runner } from './runner';
import { shell } from './shell';
import { tactics } from './tactics';

/** Every word that a player reads. */
export const TEXT = { ...shell, runner, tactics } as const;

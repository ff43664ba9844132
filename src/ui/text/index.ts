import { runner } from './runner';
import { shell } from './shell';

/** Every word that a player reads. */
export const TEXT = { ...shell, runner } as const;

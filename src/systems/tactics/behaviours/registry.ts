import type { Behaviour } from './behaviour';
import { construct } from './construct';
import { gather } from './gather';
import { haul } from './haul';
import { idle } from './idle';
import { march } from './march';
import { repair } from './repair';
import { shelter } from './shelter';

/** A job is saved under its behaviour's name here. */
export const BEHAVIOURS: Readonly<Record<string, Behaviour>> = {
  idle,
  march,
  gather,
  construct,
  repair,
  shelter,
  haul,
};

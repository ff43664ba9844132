import { keysOf } from '../../../../core/lists';
import type { BoonDef } from './boon';
import { COMPANY } from './company';
import { FIRE_BOONS } from './fire';
import { FORCE } from './force';
import { FROST } from './frost';
import { ROAD_BOONS } from './road';
import { WORKS } from './works';

const TABLE = { ...FORCE, ...FIRE_BOONS, ...FROST, ...WORKS, ...COMPANY, ...ROAD_BOONS };

export type Boon = keyof typeof TABLE;
export const BOONS: Readonly<Record<Boon, BoonDef>> = TABLE;
export const BOON_IDS = keysOf(BOONS);

import { keysOf } from '../../../core/lists';
import type { BattleEffect } from '../../effects/effect';
import { ARMOURS } from './armours';
import { BADGES } from './badges';
import { BOONS } from './boons';
import { CIRCUMSTANCES } from './circumstances';
import { FORT_UPGRADES } from './fortUpgrades';
import { PACES } from './paces';
import { RANKS } from './ranks';
import { STATUSES } from './statuses';
import { TRAITS } from './traits';

const TABLE = {
  ...TRAITS,
  ...BADGES,
  ...PACES,
  ...STATUSES,
  ...CIRCUMSTANCES,
  ...ARMOURS,
  ...FORT_UPGRADES,
  ...RANKS,
  ...BOONS,
};

/** Stored in saved battles, so renaming one needs a migration. */
export type EffectId = keyof typeof TABLE;
export const EFFECT_IDS = keysOf<EffectId>(TABLE);

export const BATTLE_EFFECTS: Readonly<Partial<Record<string, BattleEffect>>> = TABLE;

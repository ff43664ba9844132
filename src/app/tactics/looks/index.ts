import type { IconName } from '../../../platform/art/generated/icons';
import { isHero, type Victim } from '../../../systems/tactics/victim';
import { BUILDING_LOOKS } from './buildings';
import { ENEMY_LOOKS } from './enemies';
import { HERO_LOOKS, heroLookOf } from './heroes';
import type { Look } from './look';
import { BOAT_LOOK, DEPOSIT_LOOKS, SALVAGE_LOOKS } from './props';
import { WORKER_LOOK } from './worker';

const LOOKS = {
  knight: HERO_LOOKS.knight.mail,
  ranger: HERO_LOOKS.ranger.mail,
  warden: HERO_LOOKS.warden.mail,
  harpooner: HERO_LOOKS.harpooner.mail,
  alchemist: HERO_LOOKS.alchemist.mail,
  mason: HERO_LOOKS.mason.mail,
  worker: WORKER_LOOK,
  ...ENEMY_LOOKS,
  ...BUILDING_LOOKS,
  ...DEPOSIT_LOOKS,
  ...SALVAGE_LOOKS,
  boat: BOAT_LOOK,
};

/** The icon, height and atlases of anything on the board. */
export function lookOf({ kind }: { readonly kind: keyof typeof LOOKS }): Look {
  return LOOKS[kind];
}

/** A hero's shows its armour. */
export function portraitOf(victim: Victim): IconName {
  return isHero(victim) ? heroLookOf(victim).icon : victim.kind;
}

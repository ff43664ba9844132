import { addEffect, type Holder } from '../../effects/held';
import { BOONS, type Boon } from '../content/effects/boons';

export function isBoon(id: string): id is Boon {
  return Object.hasOwn(BOONS, id);
}

/** It lasts for the rest of the battle, and is saved with it. */
export function grantBoon(battle: Holder, boon: Boon): void {
  addEffect(battle, { id: boon, stacks: 1 });
}

export function boonsOf({ effects }: Readonly<Holder>): Boon[] {
  return effects.map(({ id }) => id).filter(isBoon);
}

import { addEffect, findEffect, type Holder } from '../../effects/held';
import { BOONS, type Boon } from '../content/effects/boons';

export function isBoon(id: string): id is Boon {
  return Object.hasOwn(BOONS, id);
}

/** It lasts for the rest of the battle, and is saved with it. A second of the same adds a stack. */
export function grantBoon(battle: Holder, boon: Boon): void {
  addEffect(battle, { id: boon, stacks: (findEffect(battle, boon)?.stacks ?? 0) + 1 });
}

export function boonsOf({ effects }: Readonly<Holder>): Boon[] {
  return effects.map(({ id }) => id).filter(isBoon);
}

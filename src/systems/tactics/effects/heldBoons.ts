import { NO_FEATS, type RoadTally } from '../../catalog/crossing';
import { addEffect, type Holder } from '../../effects/held';
import { BOONS, type Boon } from '../content/effects/boons';

export function isBoon(id: string): id is Boon {
  return Object.hasOwn(BOONS, id);
}

/** How strong a boon is after a road. */
export function stacksAfter(boon: Boon, road = NO_FEATS): number {
  const { grows } = BOONS[boon];
  return grows ? Math.min(grows.most, 1 + Math.floor(road[grows.feat] / grows.per)) : 1;
}

/** It lasts for the rest of the battle, and is saved with it. */
export function grantBoon(battle: Holder & { readonly road?: RoadTally }, boon: Boon): void {
  addEffect(battle, { id: boon, stacks: stacksAfter(boon, battle.road) });
}

export function boonsOf({ effects }: Readonly<Holder>): Boon[] {
  return effects.map(({ id }) => id).filter(isBoon);
}

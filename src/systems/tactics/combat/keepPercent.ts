import type { Battle } from '../battle';
import { fullHealthOf } from '../effects/stats';
import { keepOf } from '../lookup';

export function keepPercent(battle: Battle): number {
  const keep = keepOf(battle);
  return keep ? Math.round((100 * keep.health) / fullHealthOf(battle, keep)) : 0;
}

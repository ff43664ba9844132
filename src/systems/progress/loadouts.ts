import * as v from 'valibot';
import { keysOf } from '../core/lists';
import { ARMOURS } from '../tactics/content/equipment';
import { HEROES } from '../tactics/content/heroes';
import { Count } from './count';

const Packed = v.optional(Count, 0);

export const LoadoutSchema = v.object({
  armour: v.picklist(keysOf(ARMOURS)),
  firepot: Packed,
  frostFlask: Packed,
  tonic: Packed,
});

/** What each hero last packed. */
export const LoadoutsSchema = v.record(v.picklist(keysOf(HEROES)), LoadoutSchema);

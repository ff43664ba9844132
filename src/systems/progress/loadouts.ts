import * as v from 'valibot';
import { keysOf } from '../core/lists';
import { ARMOURS } from '../tactics/content/equipment';
import { HEROES } from '../tactics/content/heroes';

const CountSchema = v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(0)), 0);

export const LoadoutSchema = v.object({
  armour: v.picklist(keysOf(ARMOURS)),
  firepot: CountSchema,
  frostFlask: CountSchema,
  tonic: CountSchema,
});

/** What each hero last packed. */
export const LoadoutsSchema = v.record(v.picklist(keysOf(HEROES)), LoadoutSchema);

import * as v from 'valibot';
import { HERO_KINDS } from '../catalog/heroes';
import { ARMOUR_KINDS } from '../tactics/content/effects/armours';
import { Count } from './count';

const Packed = v.optional(Count, 0);

const LoadoutSchema = v.object({
  armour: v.picklist(ARMOUR_KINDS),
  firepot: Packed,
  frostFlask: Packed,
  tonic: Packed,
});

/** What each hero last packed. */
export const LoadoutsSchema = v.record(v.picklist(HERO_KINDS), LoadoutSchema);

import * as v from 'valibot';
import { BANNER_KINDS, COLOUR_KINDS } from '../catalog/finery';
import { HERO_KINDS } from '../catalog/heroes';
import { wholeBetween } from '../core/schemas';
import { PLAIN_KIT, ROAD_UPGRADE_KINDS, TOP_LEVEL, type Kit } from '../runner/content/kit';
import { FORT_UPGRADE_KINDS } from '../tactics/content/effects/fortUpgrades';
import { Count } from './count';

const Level = v.optional(wholeBetween(0, TOP_LEVEL), 0);

export const PurchasesSchema = v.object({
  gemsSpent: v.optional(Count, 0),
  road: v.optional(v.object(v.entriesFromList(ROAD_UPGRADE_KINDS, Level)), {}),
  fort: v.optional(v.object(v.entriesFromList(FORT_UPGRADE_KINDS, Level)), {}),
  /** Colours and banners that were paid for. */
  finery: v.optional(v.array(v.picklist([...COLOUR_KINDS, ...BANNER_KINDS])), () => []),
  /** Runners that were paid for. */
  recruits: v.optional(v.array(v.picklist(HERO_KINDS)), () => []),
  runner: v.optional(v.picklist(HERO_KINDS), PLAIN_KIT.runner),
  colour: v.fallback(v.optional(v.picklist(COLOUR_KINDS), 'own'), 'own'),
  banner: v.fallback(v.optional(v.picklist(BANNER_KINDS), 'none'), 'none'),
});

export type Purchases = v.InferOutput<typeof PurchasesSchema>;

export function kitOf({ runner, road }: Purchases): Kit {
  return { runner, upgrades: road };
}

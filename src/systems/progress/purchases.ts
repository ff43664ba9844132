import * as v from 'valibot';
import { RUNNERS, type Kit } from '../runner/content/kit';
import { Count } from './count';

const TOP_LEVEL = 3;

const Level = v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(TOP_LEVEL)), 0);

export const PurchasesSchema = v.object({
  gemsSpent: v.optional(Count, 0),
  road: v.optional(
    v.object({ magnet: Level, shield: Level, double: Level, flair: Level, headStart: Level }),
    {},
  ),
  fort: v.optional(
    v.object({ stores: Level, tools: Level, masonry: Level, vigour: Level, daylight: Level }),
    {},
  ),
  /** Runners that were paid for. */
  recruits: v.optional(v.array(v.picklist(RUNNERS)), () => []),
  runner: v.optional(v.picklist(RUNNERS), 'knight'),
});

export type Purchases = v.InferOutput<typeof PurchasesSchema>;

export function kitOf({ runner, road }: Purchases): Kit {
  return { runner, upgrades: road };
}

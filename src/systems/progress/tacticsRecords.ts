import * as v from 'valibot';
import { Count } from './count';

export const TacticsRecordsSchema = v.object({
  /** One entry for each map and difficulty won, with the best of each figure. */
  victories: v.array(
    v.object({
      map: v.string(),
      difficulty: v.picklist(['easy', 'normal', 'hard']),
      keepPercent: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(100)),
      stars: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(3)), 1),
    }),
  ),
  /** Every gem earned on an island. */
  gems: Count,
  /** The player has put the first mission's lesson away. */
  hidesLesson: v.optional(v.boolean(), false),
  /** The tips that have been shown, or were never needed. */
  taught: v.optional(v.array(v.string()), () => []),
});

export type TacticsRecords = v.InferOutput<typeof TacticsRecordsSchema>;

export function createTacticsRecords(): TacticsRecords {
  return { victories: [], gems: 0, hidesLesson: false, taught: [] };
}

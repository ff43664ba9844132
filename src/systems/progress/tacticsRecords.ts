import * as v from 'valibot';

export const TacticsRecordsSchema = v.object({
  /** One entry for each map and difficulty won, with the most of the keep left standing. */
  victories: v.array(
    v.object({
      map: v.string(),
      difficulty: v.picklist(['easy', 'normal', 'hard']),
      keepPercent: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(100)),
    }),
  ),
  /** Earned by calling nights early and by salvage. */
  gems: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
});

export type TacticsRecords = v.InferOutput<typeof TacticsRecordsSchema>;
export type Victory = TacticsRecords['victories'][number];

export function createTacticsRecords(): TacticsRecords {
  return { victories: [], gems: 0 };
}

export function recordVictory(records: TacticsRecords, victory: Victory): void {
  const earlier = records.victories.find(
    ({ map, difficulty }) => map === victory.map && difficulty === victory.difficulty,
  );
  if (earlier) earlier.keepPercent = Math.max(earlier.keepPercent, victory.keepPercent);
  else records.victories.push(victory);
}

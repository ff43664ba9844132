import { FIRST_VERSION } from '../catalog/version';
import type { Run } from '../runner/run';
import type { RunRecord } from '../runner/sharing/challenge';
import * as v from 'valibot';
import { Quantity } from './count';

const RunRecordSchema = v.object({
  seed: v.string(),
  rules: Quantity,
  points: Quantity,
  metres: Quantity,
  inputs: v.string(),
  kit: v.optional(v.string()),
  slowed: v.optional(v.literal(true)),
});

export const RunnerRecordsSchema = v.object({
  bestDistance: Quantity,
  bestPoints: v.optional(Quantity, 0),
  /** The best score on each content version's track. Read it with `pointsByVersion`. */
  versionPoints: v.optional(v.record(v.string(), Quantity)),
  /** Which bests were set with the slower runner. */
  slowed: v.optional(v.object({ distance: v.boolean(), points: v.boolean() }), () => ({
    distance: false,
    points: false,
  })),
  /** Every gem picked up on the road. */
  gems: v.optional(Quantity, 0),
  /** The first run's lessons have been run to their end. */
  taught: v.optional(v.boolean(), false),
  /** The best run on each seed that was chosen, not dealt, the latest first. */
  ghosts: v.optional(v.array(RunRecordSchema), () => []),
});

export type RunnerRecords = v.InferOutput<typeof RunnerRecordsSchema>;

const GHOSTS_KEPT = 20;

export function createRunnerRecords(): RunnerRecords {
  return v.parse(RunnerRecordsSchema, { bestDistance: 0 });
}

/** A run on another version was on another track, so it is no best on this one. */
export function bestRunOn(
  records: RunnerRecords,
  seed: string,
  version: number,
): RunRecord | undefined {
  return records.ghosts.find((ghost) => ghost.seed === seed && ghost.rules === version);
}

/** A save from before there were two tracks set its best on the first. */
export function pointsByVersion(records: RunnerRecords): Record<string, number> {
  return records.versionPoints ?? { [FIRST_VERSION]: records.bestPoints };
}

/** A run counts as far as it has gone, so this may be called again as it goes on. */
export function noteRun(
  records: RunnerRecords,
  run: Run,
  gemsAlreadyNoted: number,
  isSlowed = false,
): void {
  records.gems += run.score.gems - gemsAlreadyNoted;
  // The road to a fort is no endless run, and sets no record.
  if (run.track.road) return;
  const { version } = run.track;
  const points = Math.floor(run.score.points);
  const bests = pointsByVersion(records);
  const best = Math.max(bests[version] ?? 0, points);
  records.versionPoints = { ...bests, [version]: best };
  if (run.distance > records.bestDistance) records.slowed.distance = isSlowed;
  if (points > records.bestPoints) records.slowed.points = isSlowed;
  records.bestDistance = Math.max(records.bestDistance, run.distance);
  records.bestPoints = Math.max(records.bestPoints, points);
}

/** Keeps the better of this run and the last best on its seed. */
export function keepGhost(records: RunnerRecords, run: RunRecord): void {
  const earlier = bestRunOn(records, run.seed, run.rules);
  const best = earlier && earlier.points > run.points ? earlier : run;
  const others = records.ghosts.filter((ghost) => ghost !== earlier);
  records.ghosts = [best, ...others].slice(0, GHOSTS_KEPT);
}

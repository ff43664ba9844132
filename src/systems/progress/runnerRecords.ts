import * as v from 'valibot';

export const RunnerRecordsSchema = v.object({
  bestDistance: v.pipe(v.number(), v.finite(), v.minValue(0)),
});

export type RunnerRecords = v.InferOutput<typeof RunnerRecordsSchema>;

export function createRunnerRecords(): RunnerRecords {
  return { bestDistance: 0 };
}

// The daily siege's first tries, and the card that stamps them and the daily runs. Nothing here
// is ever dropped by its date, so a clock that is wrong for a while costs nothing.
import * as v from 'valibot';
import { Count } from './count';

const SIEGES_KEPT = 400;
const RUNS_KEPT = 400;

const SiegeTrySchema = v.object({
  seed: v.string(),
  /** Set once the first try has ended. A siege that was watched before it was tried has none. */
  result: v.optional(v.object({ score: Count, isWon: v.boolean() })),
  /** The saved battle that is the first try, while it goes on. */
  battle: v.optional(v.string()),
});

export const DailyRecordsSchema = v.object({
  /** The latest first. */
  sieges: v.fallback(v.array(SiegeTrySchema), () => []),
  /** The seeds of the daily runs that have been run to an end. */
  runs: v.fallback(v.array(v.string()), () => []),
});

export type DailyRecords = v.InferOutput<typeof DailyRecordsSchema>;
export type SiegeTry = v.InferOutput<typeof SiegeTrySchema>;

export function siegeTryOf({ sieges }: DailyRecords, seed: string): SiegeTry | undefined {
  return sieges.find((siege) => siege.seed === seed);
}

export function keepSiegeTry(records: DailyRecords, siege: SiegeTry): void {
  records.sieges = [siege, ...records.sieges.filter(({ seed }) => seed !== siege.seed)].slice(
    0,
    SIEGES_KEPT,
  );
}

/** After a film of it, any try at a siege is practice, even one that was under way. */
export function noteFilmWatched(records: DailyRecords, seed: string): void {
  if (!siegeTryOf(records, seed)?.result) keepSiegeTry(records, { seed });
}

export function stampRun(records: DailyRecords, seed: string): void {
  if (!records.runs.includes(seed)) records.runs = [seed, ...records.runs].slice(0, RUNS_KEPT);
}

/** A first try that is given up has no score, and cannot be begun again. */
export function forgoSiegeTry({ sieges }: DailyRecords, battle: string): void {
  for (const siege of sieges) if (siege.battle === battle) delete siege.battle;
}

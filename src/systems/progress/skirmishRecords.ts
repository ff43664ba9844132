import * as v from 'valibot';
import type { Battle } from '../tactics/battle';
import { Count } from './count';

export const SkirmishRecordsSchema = v.object({
  /** The most nights held on any generated island. */
  bestNights: v.object({ easy: Count, normal: Count, hard: Count }),
});

export type SkirmishRecords = v.InferOutput<typeof SkirmishRecordsSchema>;

export function createSkirmishRecords(): SkirmishRecords {
  return { bestNights: { easy: 0, normal: 0, hard: 0 } };
}

/** A night is held once its dawn has broken. */
export function nightsHeld(battle: Battle): number {
  return battle.day - 1;
}

export function noteSkirmish({ bestNights }: SkirmishRecords, battle: Battle): void {
  bestNights[battle.difficulty] = Math.max(bestNights[battle.difficulty], nightsHeld(battle));
}

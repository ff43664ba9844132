import * as v from 'valibot';
import { JsonText } from '../core/schemas';
import { createExpeditionRecords, ExpeditionRecordsSchema } from './expeditionRecords';
import { HaulSchema } from './haul';
import { JournalSchema } from './journal';
import { LoadoutsSchema } from './loadouts';
import { migrate, MIGRATIONS } from './migrations';
import { PurchasesSchema } from './purchases';
import { createRunnerRecords, RunnerRecordsSchema } from './runnerRecords';
import { isSoundBattle, SavedBattlesSchema } from './savedBattles';
import { createSettings, SettingsSchema } from './settings';
import { createSkirmishRecords, SkirmishRecordsSchema } from './skirmishRecords';
import { DailyRecordsSchema } from './stamps';
import { createTacticsRecords, TacticsRecordsSchema } from './tacticsRecords';

export const SAVE_VERSION = MIGRATIONS.length + 1;

const SaveSchema = v.object({
  version: v.literal(SAVE_VERSION),
  settings: v.fallback(SettingsSchema, createSettings),
  runner: RunnerRecordsSchema,
  tactics: TacticsRecordsSchema,
  battles: SavedBattlesSchema,
  finished: SavedBattlesSchema,
  journal: v.optional(JournalSchema, {}),
  skirmish: v.optional(SkirmishRecordsSchema, createSkirmishRecords),
  loadouts: v.optional(LoadoutsSchema, {}),
  purchases: v.optional(PurchasesSchema, {}),
  hauls: v.optional(v.array(HaulSchema), () => []),
  expeditions: v.fallback(ExpeditionRecordsSchema, createExpeditionRecords),
  daily: v.fallback(DailyRecordsSchema, () => ({ sieges: [], runs: [] })),
});

const VersionedSchema = v.looseObject({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

const List = v.optional(v.array(v.unknown()), () => []);
const BattleListsSchema = v.looseObject({ battles: List, finished: v.fallback(List, () => []) });

export type Save = v.InferOutput<typeof SaveSchema>;

export type DecodedSave =
  /** `damagedBattles` are the unfinished ones that were left out, as they were stored. */
  | { kind: 'save'; save: Save; damagedBattles?: unknown[] }
  | { kind: 'newer' }
  | { kind: 'damaged' };

export function createSave(): Save {
  return v.parse(SaveSchema, {
    version: SAVE_VERSION,
    runner: createRunnerRecords(),
    tactics: createTacticsRecords(),
  });
}

/** Throws on a save that could not be read back, so that a fault never reaches storage. */
export function encodeSave(save: Save): string {
  return JSON.stringify(v.parse(SaveSchema, save));
}

/** A damaged battle costs only that battle. */
export function readSave(stored: unknown): DecodedSave {
  if (!v.is(VersionedSchema, stored)) return { kind: 'damaged' };
  if (stored.version > SAVE_VERSION) return { kind: 'newer' };
  const lists = v.safeParse(BattleListsSchema, migrate(stored));
  if (!lists.success) return { kind: 'damaged' };
  const battles = lists.output.battles.filter(isSoundBattle);
  const finished = lists.output.finished.filter(isSoundBattle);
  const save = v.safeParse(SaveSchema, { ...lists.output, battles, finished });
  if (!save.success) return { kind: 'damaged' };
  const damagedBattles = lists.output.battles.filter((battle) => !battles.includes(battle));
  return { kind: 'save', save: save.output, ...(damagedBattles.length > 0 && { damagedBattles }) };
}

export function decodeSave(text: string): DecodedSave {
  return readSave(v.safeParse(JsonText, text).output);
}

import * as v from 'valibot';
import { HaulSchema } from './haul';
import { LoadoutsSchema } from './loadouts';
import { JournalSchema } from './journal';
import { migrate, MIGRATIONS } from './migrations';
import { PurchasesSchema } from './purchases';
import { createRunnerRecords, RunnerRecordsSchema } from './runnerRecords';
import { createSettings, SettingsSchema } from './settings';
import { SavedBattlesSchema } from './savedBattles';
import { createSkirmishRecords, SkirmishRecordsSchema } from './skirmishRecords';
import { createTacticsRecords, TacticsRecordsSchema } from './tacticsRecords';

export const SAVE_VERSION = MIGRATIONS.length + 1;

const SaveSchema = v.object({
  version: v.literal(SAVE_VERSION),
  settings: v.fallback(SettingsSchema, createSettings),
  runner: RunnerRecordsSchema,
  tactics: TacticsRecordsSchema,
  battles: SavedBattlesSchema,
  journal: v.optional(JournalSchema, {}),
  skirmish: v.optional(SkirmishRecordsSchema, createSkirmishRecords),
  loadouts: v.optional(LoadoutsSchema, {}),
  purchases: v.optional(PurchasesSchema, {}),
  haul: v.optional(HaulSchema),
});

const VersionedSchema = v.looseObject({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

export type Save = v.InferOutput<typeof SaveSchema>;

export type DecodedSave = { kind: 'save'; save: Save } | { kind: 'newer' } | { kind: 'damaged' };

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

export function readSave(stored: unknown): DecodedSave {
  if (!v.is(VersionedSchema, stored)) return { kind: 'damaged' };
  if (stored.version > SAVE_VERSION) return { kind: 'newer' };
  const save = v.safeParse(SaveSchema, migrate(stored));
  return save.success ? { kind: 'save', save: save.output } : { kind: 'damaged' };
}

export function decodeSave(text: string): DecodedSave {
  return readSave(v.safeParse(v.pipe(v.string(), v.parseJson()), text).output);
}

import * as v from 'valibot';
import { HaulSchema } from './haul';
import { LoadoutsSchema } from './loadouts';
import { PurchasesSchema } from './purchases';
import { createRunnerRecords, RunnerRecordsSchema } from './runnerRecords';
import { createSettings, SettingsSchema } from './settings';
import { createSkirmishRecords, SkirmishRecordsSchema } from './skirmishRecords';
import { createTacticsRecords, TacticsRecordsSchema } from './tacticsRecords';

export const SAVE_VERSION = 1;

const SaveSchema = v.object({
  version: v.literal(SAVE_VERSION),
  settings: v.fallback(SettingsSchema, createSettings),
  runner: RunnerRecordsSchema,
  tactics: TacticsRecordsSchema,
  skirmish: v.optional(SkirmishRecordsSchema, createSkirmishRecords),
  loadouts: v.optional(LoadoutsSchema, {}),
  purchases: v.optional(PurchasesSchema, {}),
  haul: v.optional(HaulSchema),
});

const NewerSaveSchema = v.object({ version: v.pipe(v.number(), v.gtValue(SAVE_VERSION)) });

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

export function decodeSave(text: string): DecodedSave {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!json.success) return { kind: 'damaged' };
  if (v.is(NewerSaveSchema, json.output)) return { kind: 'newer' };
  const save = v.safeParse(SaveSchema, json.output);
  return save.success ? { kind: 'save', save: save.output } : { kind: 'damaged' };
}

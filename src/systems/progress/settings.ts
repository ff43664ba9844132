import * as v from 'valibot';

export const LOUDEST = 10;
export const MOTION_CHOICES = ['auto', 'on', 'off'] as const;
export const INTERFACE_SIZES = ['small', 'normal', 'large'] as const;
export const QUALITY_CHOICES = ['auto', 'high', 'low'] as const;

const Volume = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LOUDEST));
/** The actions whose keys are not the usual ones, each with its keys' codes. */
const KeyChanges = v.optional(v.record(v.string(), v.array(v.string())));

/** A missing or unreadable setting takes its default: it is no reason to give up a whole save. */
export const SettingsSchema = v.object({
  music: v.fallback(Volume, 6),
  effects: v.fallback(Volume, 8),
  vibration: v.fallback(v.boolean(), true),
  reducedMotion: v.fallback(v.picklist(MOTION_CHOICES), 'auto'),
  interfaceSize: v.fallback(v.picklist(INTERFACE_SIZES), 'normal'),
  quality: v.fallback(v.picklist(QUALITY_CHOICES), 'auto'),
  leftHanded: v.fallback(v.boolean(), false),
  runnerButtons: v.fallback(v.boolean(), false),
  slowRunner: v.fallback(v.boolean(), false),
  /** A language's code. Left out, it is the browser's. */
  language: v.fallback(v.optional(v.string()), undefined),
  /** Goes with a shared score, if the player has given one. */
  playerName: v.fallback(v.optional(v.string()), undefined),
  keepAwake: v.fallback(v.boolean(), true),
  keys: v.fallback(v.optional(v.object({ runner: KeyChanges, tactics: KeyChanges })), undefined),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export function createSettings(): Settings {
  return v.parse(SettingsSchema, {});
}

import type { IconName } from '../../../platform/art/generated/icons';
import type { AtlasName } from '../../../platform/art/generated/index';

/** What every kind of thing on the board has. */
export interface Look {
  readonly icon: IconName;
  /** How far it rises above the middle of its footprint, in world pixels. */
  readonly height: number;
  /** For a unit that is not of a person's build, in world pixels. */
  readonly halfWidth?: number;
  /** Its height while it is in the way of a fight, if it can be drawn low. */
  readonly lowHeight?: number;
  /** What must be loaded to draw it and all that it does. */
  readonly atlases: readonly AtlasName[];
}

export const PERSON_HEIGHT = 88;

/** People are drawn under their baked size, so that a crowd hides less of itself. */
export const UNIT_SCALE = 0.74;

/** The bursts of particles that a look may ask for. `scenes/tactics/bursts.ts` defines them. */
export type BurstName =
  | 'stars'
  | 'debris'
  | 'splash'
  | 'oil'
  | 'embers'
  | 'frost'
  | 'leaves'
  | 'woodChips'
  | 'stoneChips'
  | 'firepot'
  | 'frostFlask'
  | 'tonic';

export type ClipsOf<Family extends string, Part extends string> = {
  readonly [Name in Part]: `${Family}/${Name}`;
};

/** Names a family's clips by part. The names keep their types, so one that is not baked is an error. */
export function clipsOf<Family extends string, Part extends string>(
  family: Family,
  parts: readonly Part[],
): ClipsOf<Family, NoInfer<Part>> {
  const names = parts.map((part) => [part, `${family}/${part}`]);
  return Object.fromEntries(names) as ClipsOf<Family, Part>;
}

export interface NamedAfter<Kind extends string, Part extends string> {
  readonly icon: Kind;
  readonly atlases: readonly Kind[];
  readonly clips: ClipsOf<Kind, Part>;
}

/** The usual case: a kind's icon, atlas and clips all bear its name. */
export function namedAfter<Kind extends string, Part extends string>(
  kind: Kind,
  parts: readonly Part[],
): NamedAfter<Kind, NoInfer<Part>> {
  return { icon: kind, atlases: [kind], clips: clipsOf(kind, parts) };
}

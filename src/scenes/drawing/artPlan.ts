import type { AtlasFiles, PageFile } from '../../platform/art/atlasFormat';
import { ATLASES, type AtlasName } from '../../platform/art/generated';
import { bytesOf, layOutColumns, type ColumnLayout, type Size } from './columnLayout';

/** All the art that a scene expects to show, so that its textures can be sized once. */
export interface ArtPlan {
  /** Play waits for these, but not for their late pages. */
  readonly opening: readonly AtlasName[];
  /** Play waits for the late pages of these too. */
  readonly whole?: readonly AtlasName[];
  /** Room is kept for these, which are fetched when they are wanted. */
  readonly later?: readonly AtlasName[];
  /** Groups that are wanted one at a time, as each night's enemies are. Their late pages share room. */
  readonly shifts?: readonly (readonly AtlasName[])[];
}

/** A page at the size that it has on a texture. */
export interface SizedPage extends Size {
  readonly source: PageFile;
}

/** What a device can hold. */
export interface TextureLimits {
  readonly longestSide: number;
  readonly bytes: number;
}

/** The share of its baked size that each sort of art keeps. */
export type Scale = Readonly<Record<NonNullable<AtlasFiles['shrinksAs']>, number>>;

export interface PlanLayout extends ColumnLayout<SizedPage> {
  readonly scale: Scale;
}

/** Textures and decoded pictures alive at once. */
export const PHONE_ART_BYTES = 120e6;
/** The rest is for the page that is being decoded, at both its sizes, and the HUD's pictures. */
export const PHONE_TEXTURE_BYTES = 101e6;

const WHOLE: Scale = { unit: 1, building: 1 };

const LEAST_UNIT = 12 / 32;

/** In steps of 1/32, so that a page stays a whole number of pixels wide. */
const shrunk = (unit: number, building: number): Scale => ({
  unit: unit / 32,
  building: building / 32,
});

/**
 * Units go first, since they are drawn smaller than they are baked: their first step is to the size
 * at which a phone opens a battle. A step any smaller than these would blur as much and save little.
 */
const SCALES = [
  WHOLE,
  ...[27, 26, 25].map((unit) => shrunk(unit, 32)),
  ...[25, 24, 23].map((unit) => shrunk(unit, 28)),
  ...[23, 22].map((unit) => shrunk(unit, unit + 3)),
  ...[22, 21, 20].map((unit) => shrunk(unit, 23)),
  ...[20, 19, 18].map((unit) => shrunk(unit, 20)),
  shrunk(16, 19),
];

/** This scale, and then the same with ever smaller units. */
export function withSmallerUnits({ unit, building }: Scale): Scale[] {
  const scales: Scale[] = [];
  for (let share = unit; share >= LEAST_UNIT; share -= 1 / 32)
    scales.push({ unit: share, building });
  return scales;
}

export function pagesOf(atlases: readonly AtlasName[], scale = WHOLE): SizedPage[] {
  return [...new Set(atlases)].flatMap((name) => {
    const { pages, shrinksAs } = ATLASES[name];
    const sized = (pixels: number): number =>
      Math.round(pixels * (shrinksAs ? scale[shrinksAs] : 1));
    return pages.map((source) => ({
      source,
      width: sized(source.width),
      height: sized(source.height),
    }));
  });
}

export function filesOf(atlases: readonly AtlasName[]): string[] {
  return [
    ...atlases.map((name) => ATLASES[name].clips),
    ...pagesOf(atlases).map(({ source }) => source.file),
  ];
}

export function atlasesOf({ opening, whole = [], later = [], shifts = [] }: ArtPlan): AtlasName[] {
  return [...new Set([...opening, ...whole, ...later, ...shifts.flat()])];
}

/** The pages that play waits for. */
export function openingPages({ opening, whole = [] }: ArtPlan): PageFile[] {
  const early = pagesOf(opening).filter(({ source }) => !source.isLate);
  return [...new Set([...early, ...pagesOf(whole)].map(({ source }) => source))];
}

/** Lays a plan out at the largest scale that keeps within the limits, or else at the smallest. */
export function layOutPlan(plan: ArtPlan, limits: TextureLimits, scales = SCALES): PlanLayout {
  const [scale = WHOLE, ...smaller] = scales;
  const shifts = (plan.shifts ?? []).map((shift) =>
    pagesOf(shift, scale).filter(({ source }) => source.isLate),
  );
  const shifting = new Set(shifts.flat().map(({ source }) => source));
  const fixed = pagesOf(atlasesOf(plan), scale).filter(({ source }) => !shifting.has(source));
  const isTooMuch = (bytes: number): boolean => bytes > limits.bytes && smaller.length > 0;
  if (!isTooMuch(bytesOf(fixed) + Math.max(0, ...shifts.map(bytesOf)))) {
    const layout = layOutColumns(fixed, shifts, limits.longestSide);
    if (!isTooMuch(bytesOf(layout.textures))) return { ...layout, scale };
  }
  return layOutPlan(plan, limits, smaller);
}

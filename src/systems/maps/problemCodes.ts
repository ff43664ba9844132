// Everything that can be wrong with a map. The words for each code are in `locales/en/mapProblems.ts`.
import type { Point } from '../core/point';

export type FileKind = 'map' | 'tileset' | 'template';

/** What a field of a Tiled file may be required to hold. */
export const FIELD_TYPES = [
  'fields',
  'text',
  'number',
  'integer',
  'notNegative',
  'positive',
  'boolean',
  'list',
  'gid',
  'gids',
] as const;
export type FieldType = (typeof FIELD_TYPES)[number];

/** A whole file, or a layer, whose name may be unreadable. */
export type FilePart = { readonly kind: FileKind } | { readonly kind: 'layer'; name?: string };

/** How to find an object in Tiled. */
export interface ObjectPlace {
  readonly cell: Point;
  readonly object: {
    /** Absent if the game does not know its class. */
    readonly kind?: string;
    /** Absent if it would only repeat the kind. */
    readonly name?: string;
    readonly id?: number;
    readonly layer: string;
  };
}

/** A tile that is painted `count` times, first at `cell`. */
export interface TilePlace {
  readonly cell: Point;
  readonly layer: string;
  readonly count: number;
}

/** The whole map, one layer, or the painted part of an infinite map's layer. */
export interface Extent {
  readonly layer?: string;
  readonly isCropped?: boolean;
}

/** What the map says, and what it could say. */
interface WrongChoice {
  value: string;
  allowed: readonly string[];
}

type None = object;

interface FileParameters {
  noSuchFile: None;
  notAFile: None;
  noPermission: None;
  fileUnreadable: None;
  fileEmpty: None;
  fileTooLarge: None;
  tooManyParts: None;
  /** `detail` is the XML parser's own. */
  badXml: { line: number; detail: string };
  badJson: { line?: number };
  wrongFileKind: { wanted: FileKind; found?: FileKind };
  missingField: { part: FilePart; field?: string };
  badField: { part: FilePart; field?: string; wanted: FieldType; found: string };
  missingTileset: { path: string };
  missingTemplate: { path: string };
  tooManyLinkedFiles: None;
  ambiguousFile: None;
  badZip: None;
  zipEntryTooLarge: { path: string };
  importTooLarge: None;
  moreProblems: { count: number };
}

interface LayerParameters {
  badOrientation: { value: string };
  tooLarge: Extent & { width: number; height: number };
  noCells: Extent;
  groupsTooDeep: None;
  tooManyLayers: None;
  tooManyObjects: None;
  layerTooSpread: { layer: string };
  badCompression: WrongChoice & { layer: string };
  badEncoding: { layer: string; value: string };
  layerDamaged: { layer: string; width: number; height: number };
  badGid: { layer: string; cell: Point; value?: string };
  noGround: None;
  groundEmpty: { layer: string };
}

interface TileParameters {
  noTileset: None;
  tilePropertyNotText: { property: string };
  badTerrain: WrongChoice;
  badRamp: WrongChoice;
  badHeight: { value: string };
  /** With no `height` property, the tile's id is its level. */
  idTooHigh: { value: string };
}

interface ObjectParameters {
  unknownClass: WrongChoice;
  badFacing: WrongChoice;
  objectPropertyNotText: { property: string };
  secondKeep: None;
  secondBoat: None;
  offMap: { isLarge: boolean };
  inWater: { isLarge: boolean };
  unevenGround: { size: readonly number[] };
  overlap: { other: ObjectPlace };
  noWayIn: { obstacle: 'deposits' | 'cliff' | 'water' };
  boatAground: None;
  boatOutOfReach: None;
  needsBellAim: None;
  noWayToBoat: None;
  noWayFromKeep: None;
}

interface MissionParameters {
  noKeep: None;
  noHero: { allowed: readonly string[] };
  noLanding: None;
  mapPropertyNotText: { property: string };
  badChoice: WrongChoice & { property: string };
  badAmount: { property: string; value: string };
  tooManyNights: None;
  aimNeedsObject: { aim: string; kind: string };
  aimNeedsNight: { aim: string };
  aimNeedsBoss: { allowed: readonly string[] };
  severalBosses: { bosses: readonly string[] };
}

interface NightParameters {
  badGroup: { value: string };
  missingComma: { value: string };
  badRound: { value: string };
  unknownEnemy: WrongChoice;
  unknownLanding: { value: string };
  tooManyEnemies: None;
  emptyNight: None;
}

type Each<Table, Shared> = { [Code in keyof Table]: Table[Code] & Shared };

type Coded<Table, Code extends keyof Table = keyof Table> = {
  [One in Code]: Readonly<{ code: One } & Table[One]>;
}[Code];

export type ProblemParameters = FileParameters &
  LayerParameters &
  Each<TileParameters, TilePlace> &
  Each<ObjectParameters, ObjectPlace> &
  MissionParameters &
  Each<NightParameters, { night: number }>;

export type ProblemCode = keyof ProblemParameters;

/** Text in it is as the map has it, and must be made fit to show. */
export type Problem = Coded<ProblemParameters> & {
  /** Added by whoever knows which file was being read. */
  readonly file?: string;
  /** In Tiled's own coordinates. */
  readonly cell?: Point;
};

/** Problems before their place is added. */
export type TileFault = Coded<TileParameters>;
export type ObjectFault = Coded<ObjectParameters>;
export type NightFault = Coded<NightParameters>;

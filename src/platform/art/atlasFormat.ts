/** Where a frame lies on its page, and its pivot in pixels from the frame's top-left corner. */
export type PackedFrame = readonly [
  page: number,
  x: number,
  y: number,
  width: number,
  height: number,
  pivotX: number,
  pivotY: number,
];

/** One picture or animation, seen from one or more sides. */
export interface PackedClip {
  /** `views[view][frame]`. A still has one frame; what a view means is up to the model. */
  readonly views: readonly (readonly PackedFrame[])[];
  /** Named points, such as a chimney's mouth: for each view, pixels from the pivot. */
  readonly points?: Readonly<Record<string, readonly (readonly [x: number, y: number])[]>>;
  /** For a clip on late pages: the clip that is shown while those are not in, or `null` for nothing. */
  readonly standIn?: string | null;
}

/** The contents of an atlas's JSON file. */
export type PackedClips = Readonly<Record<string, PackedClip>>;

export interface PageFile {
  readonly file: string;
  readonly width: number;
  readonly height: number;
  /** For the loading bar. */
  readonly bytes: number;
  /** Play does not wait for it, since every clip on it has a stand-in. */
  readonly isLate?: boolean;
}

/** An atlas's files, relative to the page. Each name holds a hash of its contents. */
export interface AtlasFiles {
  readonly clips: string;
  readonly pages: readonly PageFile[];
  /** If set, a device that is short of memory may shrink it, along with the others of its sort. */
  readonly shrinksAs?: 'unit' | 'building';
  /** Its frames are drawn this many times larger than they are stored. */
  readonly magnified?: number;
}

/** Icons on a plain grid. */
export interface IconSheet {
  readonly file: string;
  readonly columns: number;
  readonly rows: number;
  /** In reading order. */
  readonly names: readonly string[];
}

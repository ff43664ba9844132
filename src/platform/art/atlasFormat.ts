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
}

/** The contents of an atlas's JSON file. */
export type PackedClips = Readonly<Record<string, PackedClip>>;

/** An atlas's files, relative to the page. Each name holds a hash of its contents. */
export interface AtlasFiles {
  readonly clips: string;
  readonly pages: readonly string[];
  /** The size of all its files, for the loading bar. */
  readonly bytes: number;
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

import type { Camera } from './cameras';
import type { Part } from './part';

export type Size = readonly [width: number, height: number];

/** Which picture of a clip is being made. */
export interface Moment {
  readonly view: number;
  readonly frame: number;
  /** Covers [0, 1) in a loop and [0, 1] otherwise. */
  readonly time: number;
}

interface Timed {
  /** 1 if left out. */
  readonly frames?: number;
  readonly loop?: boolean;
  /** Set by `late`. */
  readonly standIn?: string | null;
}

interface Modelled extends Timed {
  readonly model: (moment: Moment) => Part;
  /** For each view, the degrees that the model is turned about y. One unturned view if left out. */
  readonly views?: readonly number[];
}

/** A model seen through a camera. The pivot is the model's origin. */
export interface ModelClip extends Modelled {
  readonly kind: 'model';
  readonly camera: Camera;
  /** The outline's width in pixels, or `false` for none. */
  readonly outline?: number | false;
  /** The reach in pixels of a soft glow around what is drawn. */
  readonly halo?: number;
  /** Cuts away whatever is below y = 0. */
  readonly grounded?: boolean;
  /** Makes it a texture of this size, centred on the model's origin: see `PaintedClip`. */
  readonly swatch?: Size;
}

/** A model's cast shadow and contact shade, seen from above, for draping on tactics terrain. */
export interface ShadowClip extends Modelled {
  readonly kind: 'shadow';
}

export interface PaintedClip extends Timed {
  readonly kind: 'painted';
  readonly size: Size;
  /** Paints on a clear canvas whose origin is its top-left corner. */
  readonly paint: (context: CanvasRenderingContext2D, moment: Moment) => void;
  /** How many views there are. 1 if left out. */
  readonly views?: number;
  /** The canvas's centre if left out. */
  readonly pivot?: readonly [x: number, y: number];
  /** A texture for quads: untrimmed, with pivot 0,0 and its edges repeated into the padding. */
  readonly swatch?: boolean;
}

export type Clip = ModelClip | ShadowClip | PaintedClip;
export type Clips = Readonly<Record<string, Clip>>;

/** Puts `prefix/` before every clip's name. */
export function prefixed(prefix: string, clips: Clips): Clips {
  return Object.fromEntries(
    Object.entries(clips).map(([name, clip]) => [`${prefix}/${name}`, clip]),
  );
}

/**
 * Clips that play does not wait for. Until they come, the game shows the clip of the same family
 * that `standIn` names, or nothing if it is `null`.
 */
export function late(standIn: string | null, clips: Clips): Clips {
  return Object.fromEntries(
    Object.entries(clips).map(([name, clip]) => [name, { ...clip, standIn }]),
  );
}

/** How pages are stored as WebP. */
export interface Encoding {
  /** From 1 to 100. */
  readonly quality?: number;
  /** Below 100 there are fewer levels of alpha, which spoils a glow but not an outline. */
  readonly alphaQuality?: number;
}

/** For figures, which are outlined and never stand still. It keeps five levels of alpha. */
export const FIGURE_ENCODING: Encoding = { quality: 70, alphaQuality: 15 };

/** The default export of a file under `atlases/`. The atlas takes the file's name. */
export interface Atlas extends Encoding {
  readonly clips: Clips;
  /** Only units have one. */
  readonly frameBudget?: number;
  /** The game draws its frames this many times larger than they are baked. */
  readonly magnified?: number;
}

/** A model scaled to fill a fixed frame, as icons and pictures are. */
export interface Still {
  readonly model: () => Part;
  readonly pitch?: number;
  readonly yaw?: number;
  /** The outline's width in pixels. */
  readonly outline?: number;
}

/** The default export of a file under `icons/`. */
export type Icons = Readonly<Record<string, Still>>;

/** The default export of a file under `pictures/`. The picture takes the file's name. */
export interface Picture extends Still, Encoding {
  readonly size: Size;
}

/** A family of pictures in one file. Each is named `file-key`. */
export type Pictures = Readonly<Record<string, Picture>>;

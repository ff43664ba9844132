/** RGBA pixels, row by row from the top, not premultiplied. */
export interface Raster {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray<ArrayBuffer>;
}

export interface Sprite extends Raster {
  readonly pivotX: number;
  readonly pivotY: number;
  readonly isSwatch?: boolean;
}

export type ScreenPoint = readonly [x: number, y: number];

export interface RenderedClip {
  /** `views[view][frame]` */
  readonly views: readonly (readonly Sprite[])[];
  readonly points: Readonly<Record<string, readonly ScreenPoint[]>>;
}

export const CHANNELS = 4;
export const ALPHA = 3;

/** Fainter pixels than this are not worth the space that they take. */
const FAINTEST_KEPT = 3;

export function blankRaster(width: number, height: number): Raster {
  return { width, height, data: new Uint8ClampedArray(width * height * CHANNELS) };
}

/** Copies `source` with its corner at `left`, `top`; what falls outside `target` is dropped. */
export function blit(source: Raster, target: Raster, left: number, top: number): void {
  const firstX = Math.max(0, -left);
  const length = Math.min(source.width, target.width - left) - firstX;
  const endY = Math.min(source.height, target.height - top);
  for (let y = Math.max(0, -top); y < endY; y++) {
    const start = (y * source.width + firstX) * CHANNELS;
    const line = source.data.subarray(start, start + length * CHANNELS);
    target.data.set(line, ((top + y) * target.width + left + firstX) * CHANNELS);
  }
}

/** Cuts off clear margins, keeping the pivot on the same spot. A clear sprite keeps one pixel. */
export function trim(sprite: Sprite): Sprite {
  let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
  for (let y = 0; y < sprite.height; y++) {
    for (let x = 0; x < sprite.width; x++) {
      if ((sprite.data[(y * sprite.width + x) * CHANNELS + ALPHA] ?? 0) < FAINTEST_KEPT) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  if (right < 0) return { ...blankRaster(1, 1), pivotX: 0, pivotY: 0 };
  const trimmed = blankRaster(right - left + 1, bottom - top + 1);
  blit(sprite, trimmed, -left, -top);
  return { ...trimmed, pivotX: sprite.pivotX - left, pivotY: sprite.pivotY - top };
}

export interface RenderedStill extends Raster {
  /** Each named point's place, in percent of the width and the height. */
  readonly points: Readonly<Record<string, ScreenPoint>>;
}

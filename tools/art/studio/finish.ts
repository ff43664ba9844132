import { Color } from 'three';
import { INK } from '../kit/palette';
import { ALPHA, blankRaster, CHANNELS, type Raster } from './sprite';

/** Samples along each side of a finished pixel. */
export const OVERSAMPLING = 3;

/**
 * What the renderer saw, bottom row first: red, green, blue and nearness for each sample.
 * Nearness is 0 where there is nothing, and red is negative on a holdout.
 */
export interface Samples {
  readonly width: number;
  readonly height: number;
  readonly data: Float32Array;
}

const NEARNESS = 3;
const INK_CHANNELS = new Color(INK).convertLinearToSRGB().toArray();
/** A step in depth, in model units, that counts as one thing standing in front of another. */
const OVERLAP = 0.075;
const INNER_LINE = { samples: 2, strength: 0.5 };
const CREASE = { reach: 0.1, ignoredBeyond: 0.45, tint: [0.5, 0.56, 0.36] };
const CREASE_TAPS = [0.35, 0.7, 1].flatMap((reach, ring) =>
  [0, 1, 2].map((spoke) => {
    const angle = ((spoke + ring / 3) * Math.PI) / 3;
    return { x: Math.cos(angle) * reach, y: Math.sin(angle) * reach };
  }),
);

function nearnessAt({ width, height, data }: Samples, x: number, y: number): number {
  if (x < 0 || y < 0 || x >= width || y >= height) return 0;
  return data[(y * width + x) * CHANNELS + NEARNESS] ?? 0;
}

function isDrawn(samples: Samples, x: number, y: number): boolean {
  const red = samples.data[(y * samples.width + x) * CHANNELS] ?? 0;
  return red >= 0 && nearnessAt(samples, x, y) > 0;
}

/** How deep in a crease a sample lies, from 0 to 1. Opposite taps cancel on any flat slope. */
function creaseAt(samples: Samples, x: number, y: number, reach: number): number {
  const here = nearnessAt(samples, x, y);
  let sum = 0;
  for (const tap of CREASE_TAPS) {
    const dx = Math.round(tap.x * reach);
    const dy = Math.round(tap.y * reach);
    const rim = (nearnessAt(samples, x + dx, y + dy) + nearnessAt(samples, x - dx, y - dy)) / 2;
    const depth = rim - here;
    if (depth > 0 && depth < CREASE.ignoredBeyond) sum += Math.min(1, depth / CREASE.reach);
  }
  return sum / CREASE_TAPS.length;
}

function isJustBehindAnEdge(samples: Samples, x: number, y: number): boolean {
  const step = INNER_LINE.samples;
  const nearest = Math.max(
    nearnessAt(samples, x - step, y),
    nearnessAt(samples, x + step, y),
    nearnessAt(samples, x, y - step),
    nearnessAt(samples, x, y + step),
  );
  return nearest - nearnessAt(samples, x, y) > OVERLAP;
}

/** Marks the samples within `radius` of the drawn shape's edge, unless a holdout covers them. */
function outlineMask(samples: Samples, radius: number): Uint8Array {
  const { width, height } = samples;
  const mask = new Uint8Array(width * height);
  const reach = Math.floor(radius);
  for (let y = reach; y < height - reach; y++) {
    for (let x = reach; x < width - reach; x++) {
      if (!isDrawn(samples, x, y)) continue;
      const across = isDrawn(samples, x - 1, y) && isDrawn(samples, x + 1, y);
      if (across && isDrawn(samples, x, y - 1) && isDrawn(samples, x, y + 1)) continue;
      const behind = nearnessAt(samples, x, y) - OVERLAP;
      for (let dy = -reach; dy <= reach; dy++) {
        for (let dx = -reach; dx <= reach; dx++) {
          if (dx * dx + dy * dy > radius * radius) continue;
          if (nearnessAt(samples, x + dx, y + dy) < behind) mask[(y + dy) * width + x + dx] = 1;
        }
      }
    }
  }
  return mask;
}

/** Shades creases, inks edges and averages the samples down to pixels. */
export function finish(samples: Samples, scale: number, outline: number): Raster {
  const raster = blankRaster(samples.width / OVERSAMPLING, samples.height / OVERSAMPLING);
  const mask = outline > 0 ? outlineMask(samples, outline * OVERSAMPLING) : undefined;
  const creaseReach = CREASE.reach * scale * OVERSAMPLING;
  const sum = new Float32Array(ALPHA);

  const finishPixel = (left: number, bottom: number, offset: number): void => {
    let covered = 0;
    let crease: number | undefined;
    sum.fill(0);
    for (let y = bottom; y < bottom + OVERSAMPLING; y++) {
      for (let x = left; x < left + OVERSAMPLING; x++) {
        const index = y * samples.width + x;
        let ink = 1;
        if (isDrawn(samples, x, y)) {
          crease ??= creaseAt(samples, x, y, creaseReach);
          ink = mask && isJustBehindAnEdge(samples, x, y) ? INNER_LINE.strength : 0;
        } else if (!mask?.[index]) continue;
        covered++;
        for (let channel = 0; channel < ALPHA; channel++) {
          const shade = 1 - (crease ?? 0) * (CREASE.tint[channel] ?? 0);
          const paint = (samples.data[index * CHANNELS + channel] ?? 0) * shade;
          sum[channel] =
            (sum[channel] ?? 0) + paint * (1 - ink) + (INK_CHANNELS[channel] ?? 0) * ink;
        }
      }
    }
    if (covered === 0) return;
    sum.forEach((total, channel) => (raster.data[offset + channel] = (255 * total) / covered));
    raster.data[offset + ALPHA] = (255 * covered) / OVERSAMPLING ** 2;
  };

  for (let y = 0; y < raster.height; y++) {
    const bottom = (raster.height - 1 - y) * OVERSAMPLING;
    for (let x = 0; x < raster.width; x++) {
      finishPixel(x * OVERSAMPLING, bottom, (y * raster.width + x) * CHANNELS);
    }
  }
  return raster;
}

import { progress, wrap } from '../../systems/core/numbers';

export type Rgb = readonly [red: number, green: number, blue: number];

/** How to tell one cloth from all else in a picture. Channels and chroma run from 0 to 255. */
export interface Cloth {
  /** As it looks in full sun. */
  readonly colour: Rgb;
  /** The middle of the hues that it has in sun and shade, and their reach either way, in degrees. */
  readonly hue: number;
  readonly reach: number;
  /** Skin, steel and leather may share its hue, but are greyer than these. */
  readonly leastSaturation: number;
  readonly leastChroma: number;
}

interface Pixels {
  readonly width: number;
  /** RGBA, row by row, not premultiplied. */
  readonly data: Uint8ClampedArray;
}

const CHANNELS = 4;
/** Where cloth is blended with its neighbour, its hue strays by up to this many degrees more. */
const EDGE_REACH = 24;

function hueOf(red: number, green: number, blue: number, most: number, chroma: number): number {
  if (most === red) return (60 * (green - blue)) / chroma;
  return most === green ? 120 + (60 * (blue - red)) / chroma : 240 + (60 * (red - green)) / chroma;
}

/** For each pixel: whether it is surely cloth, and from 0 to 1, how like the cloth its hue is. */
function survey({ data }: Pixels, cloth: Cloth): { isSure: Uint8Array; likeness: Float32Array } {
  const count = data.length / CHANNELS;
  const [isSure, likeness] = [new Uint8Array(count), new Float32Array(count)];
  for (let pixel = 0, at = 0; pixel < count; pixel++, at += CHANNELS) {
    if (data[at + 3] === 0) continue;
    const red = data[at] ?? 0;
    const green = data[at + 1] ?? 0;
    const blue = data[at + 2] ?? 0;
    const most = Math.max(red, green, blue);
    const chroma = most - Math.min(red, green, blue);
    if (chroma === 0) continue;
    const stray = Math.abs(
      wrap(hueOf(red, green, blue, most, chroma) - cloth.hue + 180, 360) - 180,
    );
    likeness[pixel] = progress(stray, cloth.reach + EDGE_REACH, cloth.reach + EDGE_REACH / 2);
    if (stray <= cloth.reach && chroma >= Math.max(cloth.leastChroma, most * cloth.leastSaturation))
      isSure[pixel] = 1;
  }
  return { isSure, likeness };
}

/** How much of each pixel is cloth. An edge or a highlight is too grey to tell, but lies beside what is sure. */
function coverageOf(pixels: Pixels, cloth: Cloth): Float32Array {
  const { width } = pixels;
  const { isSure, likeness } = survey(pixels, cloth);
  const isSureInRow = (pixel: number): boolean =>
    isSure[pixel] === 1 ||
    (isSure[pixel - 1] === 1 && pixel % width > 0) ||
    (isSure[pixel + 1] === 1 && (pixel + 1) % width > 0);
  return likeness.map((share, pixel) =>
    share > 0 && (isSureInRow(pixel) || isSureInRow(pixel - width) || isSureInRow(pixel + width))
      ? share
      : 0,
  );
}

/**
 * Recolours these cloths in place. A pixel is taken as so much of the cloth's colour and so much
 * grey, and only the first is exchanged, so folds and highlights stay.
 */
export function dyeCloths(pixels: Pixels, cloths: readonly Cloth[], dye: Rgb): void {
  const { data } = pixels;
  // All are found before any is dyed, or one might be taken for another.
  const found = cloths.map((cloth) => [cloth.colour, coverageOf(pixels, cloth)] as const);
  const before = data.slice();
  for (const [colour, coverage] of found) {
    const clothLeast = Math.min(...colour);
    const clothChroma = Math.max(...colour) - clothLeast;
    coverage.forEach((share, pixel) => {
      if (share === 0) return;
      const at = pixel * CHANNELS;
      const red = before[at] ?? 0;
      const green = before[at + 1] ?? 0;
      const blue = before[at + 2] ?? 0;
      const least = Math.min(red, green, blue);
      const strength = (Math.max(red, green, blue) - least) / clothChroma;
      const grey = least - strength * clothLeast;
      for (let channel = 0; channel < dye.length; channel++) {
        const old = before[at + channel] ?? 0;
        data[at + channel] = old + share * (grey + strength * (dye[channel] ?? 0) - old);
      }
    });
  }
}

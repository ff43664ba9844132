import sharp, { type Sharp } from 'sharp';
import type { Encoding } from '../kit/definitions';
import { INK } from '../kit/palette';
import { ALPHA, CHANNELS, type Raster } from '../studio/sprite';

const DEFAULT_QUALITY = 80;
const BLEED_PIXELS = 3;
const INK_BYTES = Buffer.from(INK.slice(1), 'hex');

export function imageOf({ width, height, data }: Raster): Sharp {
  return sharp(data, { raw: { width, height, channels: CHANNELS } });
}

/**
 * Spreads colour, but not alpha, into the clear pixels round each shape. Otherwise compression
 * and filtering would mix their own into its edge.
 */
export function bleed(raster: Raster): Raster {
  const { width, height } = raster;
  const data = raster.data.slice();
  let coloured = Uint8Array.from({ length: width * height }, (_, pixel) =>
    Math.sign(data[pixel * CHANNELS + ALPHA] ?? 0),
  );
  const steps = [-1, 1, -width, width];
  for (let pass = 0; pass < BLEED_PIXELS; pass++) {
    const before = coloured;
    coloured = before.map((isColoured, pixel) => {
      if (isColoured) return 1;
      const step = steps.find((candidate) => before[pixel + candidate]);
      if (step === undefined) return 0;
      const source = (pixel + step) * CHANNELS;
      data.copyWithin(pixel * CHANNELS, source, source + ALPHA);
      return 1;
    });
  }
  return { width, height, data };
}

/** Makes the clear pixels the outline's colour, so that no bytes are spent on an edge that alpha draws. */
function onInk(raster: Raster): Raster {
  const data = raster.data.slice();
  for (let start = 0; start < data.length; start += CHANNELS)
    if (data[start + ALPHA] === 0) data.set(INK_BYTES, start);
  return { ...raster, data };
}

export function encodeWebp(
  raster: Raster,
  { quality = DEFAULT_QUALITY, alphaQuality = 100 }: Encoding = {},
): Promise<Buffer> {
  // Unless it is told to be exact, the encoder repaints the clear pixels.
  return imageOf(bleed(onInk(raster)))
    .webp({ quality, alphaQuality, effort: 5, smartSubsample: true, exact: true })
    .toBuffer();
}

import sharp, { type Sharp } from 'sharp';
import { ALPHA, CHANNELS, type Raster } from '../studio/sprite';

const DEFAULT_QUALITY = 80;
const BLEED_PIXELS = 3;

export function imageOf({ width, height, data }: Raster): Sharp {
  return sharp(data, { raw: { width, height, channels: CHANNELS } });
}

/**
 * Spreads colour, but not alpha, into the clear pixels round each shape. Otherwise compression
 * and filtering would mix their black into its edge.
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

export function encodeWebp(raster: Raster, quality = DEFAULT_QUALITY): Promise<Buffer> {
  return imageOf(bleed(raster)).webp({ quality, effort: 5, smartSubsample: true }).toBuffer();
}

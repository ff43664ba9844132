import { dyeCloths, type Cloth, type Rgb } from './dye';

/** A frame that has cloth in it. Its edges are in fractions of the page's width and height. */
export interface DyedFrame {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly cloths: readonly Cloth[];
}

export interface Dyeing {
  readonly dye: Rgb;
  readonly frames: readonly DyedFrame[];
}

export interface DecodeOrder {
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** The size that is wanted, if it is not the file's own. */
  readonly shrunk?: { readonly width: number; readonly height: number };
  readonly dyeing?: Dyeing;
}

/** Closes `page`, unless there is no canvas to dye it on: then it is the result, as it is. */
async function dyed(page: ImageBitmap, { dye, frames }: Dyeing): Promise<ImageBitmap> {
  const { width, height } = page;
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) return page;
  context.drawImage(page, 0, 0);
  page.close();
  for (const { left, top, right, bottom, cloths } of frames) {
    const [x, y] = [Math.round(left * width), Math.round(top * height)];
    const [across, down] = [Math.round(right * width) - x, Math.round(bottom * height) - y];
    const pixels = context.getImageData(x, y, across, down);
    dyeCloths(pixels, cloths, dye);
    context.putImageData(pixels, x, y);
  }
  const result = await createImageBitmap(canvas, { premultiplyAlpha: 'premultiply' });
  // Frees the canvas's pixels now, and not when it is collected.
  canvas.width = 0;
  return result;
}

/** The caller closes the result. */
export async function decodePage({ bytes, shrunk, dyeing }: DecodeOrder): Promise<ImageBitmap> {
  const page = await createImageBitmap(new Blob([bytes], { type: 'image/webp' }), {
    premultiplyAlpha: 'premultiply',
    ...(shrunk && {
      resizeWidth: shrunk.width,
      resizeHeight: shrunk.height,
      resizeQuality: 'high',
    }),
  });
  return dyeing ? dyed(page, dyeing) : page;
}

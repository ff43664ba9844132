/** Red, green and blue bytes, row by row. */
export interface Pixels {
  readonly data: Uint8Array;
  readonly width: number;
}

/** Of 255, in any channel. Less than this is rounding, or the picture's compression. */
const NOTICEABLE = 32;

/**
 * Counts the pixels that differ between two pictures of one size, and the patches of 2×2 in which
 * all do. Renderers disagree about which pixel a hard edge falls in, which makes lines but no patches.
 */
export function differenceOf(a: Pixels, b: Pixels): { pixels: number; patches: number } {
  const { width } = a;
  const differs = new Uint8Array(a.data.length / 3);
  for (let at = 0; at < a.data.length; at++)
    if (Math.abs(a.data[at] - b.data[at]) >= NOTICEABLE) differs[Math.floor(at / 3)] = 1;

  let pixels = 0;
  let patches = 0;
  for (let at = 0; at < differs.length; at++) {
    if (!differs[at]) continue;
    pixels++;
    if (at % width > 0 && differs[at - 1] && differs[at - width] && differs[at - width - 1])
      patches++;
  }
  return { pixels, patches };
}

/** In CSS pixels. No phone's screen is wider, and no desktop's is lower. */
const PHONE_SHORT_SIDE = 500;

/** A phone or a tablet, whose browser closes a page that takes too much memory. */
export function isHandheld(): boolean {
  const isSmall = Math.min(screen.width, screen.height) < PHONE_SHORT_SIDE;
  return isSmall || matchMedia('(pointer: coarse)').matches;
}

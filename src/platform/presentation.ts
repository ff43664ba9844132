import { signal } from '@preact/signals';

export interface Graphics {
  /** The most canvas pixels that a CSS pixel gets. */
  readonly greatestRatio: number;
  /** The share of those pixels, each way, that is really drawn. */
  readonly sharpness: number;
  /** The share of dust, sparks and weather that is drawn. */
  readonly particleShare: number;
}

export const GRAPHICS = {
  // Past two, a phone pays in fill rate for detail that nobody sees.
  high: { greatestRatio: 2, sharpness: 1, particleShare: 1 },
  low: { greatestRatio: 1, sharpness: 1, particleShare: 0.4 },
} as const satisfies Record<string, Graphics>;

/** What Auto steps through. Each level has about two thirds of the pixels of the last. */
export const AUTO_LEVELS: readonly Graphics[] = [
  GRAPHICS.high,
  { ...GRAPHICS.high, sharpness: 0.8, particleShare: 0.8 },
  { ...GRAPHICS.high, sharpness: 0.64, particleShare: 0.6 },
  { ...GRAPHICS.high, sharpness: 0.5, particleShare: 0.4 },
  { ...GRAPHICS.high, sharpness: 0.38, particleShare: 0.4 },
];

/** How many dialogs cover the picture. */
export const openDialogs = signal(0);

// What the settings come to on this device. `applySettings` writes these, and views read them.
export const graphics = signal<Graphics>(GRAPHICS.high);
export const isMotionReduced = signal(false);
/** Changes once the HUD has been resized or mirrored, for whatever measures it. */
export const hudLayout = signal('');

/** How many times its usual size the HUD is drawn. */
export const hudScale = signal(1);

/** The strength of a shake, flash or swing: all of it, or none under reduced motion. */
export function lively(strength: number): number {
  return isMotionReduced.peek() ? 0 : strength;
}

export function layOutHud(scale: number, isLeftHanded: boolean): void {
  const root = document.documentElement;
  root.style.fontSize = `${100 * scale}%`;
  root.classList.toggle('left-handed', isLeftHanded);
  hudScale.value = scale;
  hudLayout.value = `${scale} ${String(isLeftHanded)}`;
}

export function reduceMotion(isReduced: boolean): void {
  document.documentElement.classList.toggle('reduced-motion', isReduced);
  isMotionReduced.value = isReduced;
}

import { signal } from '@preact/signals';

export interface Graphics {
  /** The most canvas pixels that a CSS pixel gets. */
  readonly greatestRatio: number;
  /** The share of dust, sparks and weather that is drawn. */
  readonly particleShare: number;
}

export const GRAPHICS = {
  // Past two, a phone pays in fill rate for detail that nobody sees.
  high: { greatestRatio: 2, particleShare: 1 },
  low: { greatestRatio: 1, particleShare: 0.4 },
} as const satisfies Record<string, Graphics>;

// What the settings come to on this device. `applySettings` writes these, and views read them.
export const graphics = signal<Graphics>(GRAPHICS.high);
export const isMotionReduced = signal(false);
/** Changes once the HUD has been resized or mirrored, for whatever measures it. */
export const hudLayout = signal('');

/** The strength of a shake, flash or swing: all of it, or none under reduced motion. */
export function lively(strength: number): number {
  return isMotionReduced.peek() ? 0 : strength;
}

export function layOutHud(scale: number, isLeftHanded: boolean): void {
  const root = document.documentElement;
  root.style.fontSize = `${100 * scale}%`;
  root.classList.toggle('left-handed', isLeftHanded);
  hudLayout.value = `${scale} ${String(isLeftHanded)}`;
}

export function reduceMotion(isReduced: boolean): void {
  document.documentElement.classList.toggle('reduced-motion', isReduced);
  isMotionReduced.value = isReduced;
}

import { clamp } from '../../systems/core/numbers';
import { INTERFACE_SIZES, type Settings } from '../../systems/progress/settings';

type Size = Settings['interfaceSize'];

interface Screen {
  readonly width: number;
  readonly height: number;
}

const FACTORS: Readonly<Record<Size, number>> = { small: 0.85, normal: 1, large: 1.25 };
/** The smallest screen that everything is laid out to fit. */
const SMALLEST = { short: 360, long: 640 };
/** Above this height, the style sheets stop using their layouts for a phone on its side. */
const SQUAT = 480;

function usualScale({ width, height }: Screen): number {
  return width >= 1000 && height >= 680 ? clamp(height / 727, 1.125, 1.5) : 1;
}

function room({ width, height }: Screen): number {
  return Math.min(
    Math.min(width, height) / SMALLEST.short,
    Math.max(width, height) / SMALLEST.long,
    height > SQUAT ? height / SQUAT : Infinity,
  );
}

/** It is never under 1, where buttons are 44 px, nor so large that the HUD would not fit. */
export function interfaceScale(size: Size, screen: Screen): number {
  return Math.max(1, Math.min(usualScale(screen) * FACTORS[size], room(screen)));
}

/** The sizes that differ from one another on this screen. */
export function sizesFor(screen: Screen): Size[] {
  const usual = interfaceScale('normal', screen);
  return INTERFACE_SIZES.filter(
    (size) => size === 'normal' || interfaceScale(size, screen) !== usual,
  );
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

export function lerp(from: number, to: number, fraction: number): number {
  return from + (to - from) * fraction;
}

/** How far `value` has come from `from` to `to`, held between 0 and 1. */
export function progress(value: number, from: number, to: number): number {
  return clamp((value - from) / (to - from), 0, 1);
}

/** Eases a fraction in and out. */
export function smoothstep(fraction: number): number {
  return fraction * fraction * (3 - 2 * fraction);
}

/** A remainder that is never negative. */
export function wrap(value: number, range: number): number {
  return ((value % range) + range) % range;
}

/** As `wrap` for whole numbers, and many times quicker. */
export function wrapWhole(value: number, range: number): number {
  const rest = ((value | 0) % (range | 0)) | 0;
  return rest < 0 ? rest + range : rest;
}

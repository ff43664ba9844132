/** `Math.sin` to within 0.002, at a fraction of its cost, for things that sway and twinkle in crowds. */
export function wave(radians: number): number {
  const turns = radians * (0.5 / Math.PI);
  const offset = turns - Math.floor(turns + 0.5);
  const arch = offset * (8 - 16 * Math.abs(offset));
  return arch * (0.775 + 0.225 * Math.abs(arch));
}

/** `Math.cos`, as `wave` is `Math.sin`. */
export function cowave(radians: number): number {
  return wave(radians + Math.PI / 2);
}

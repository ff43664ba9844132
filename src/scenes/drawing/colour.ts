export const WHITE = 0xffffff;
/** The colour of every outline. */
export const INK = 0x2a2140;

function pack(red: number, green: number, blue: number): number {
  return (Math.min(red, 255) << 16) | (Math.min(green, 255) << 8) | Math.min(blue, 255);
}

export function mixColours(from: number, to: number, fraction: number): number {
  const rest = 1 - fraction;
  return pack(
    (from >> 16) * rest + (to >> 16) * fraction + 0.5,
    ((from >> 8) & 255) * rest + ((to >> 8) & 255) * fraction + 0.5,
    (from & 255) * rest + (to & 255) * fraction + 0.5,
  );
}

/** Their product over 255, rounded down, with no division. */
function multiplyBytes(a: number, b: number): number {
  return Math.imul(a * b, 0x8081) >>> 23;
}

/** One colour as it looks in the light of another. */
export function multiplyColours(a: number, b: number): number {
  return (
    (multiplyBytes(a >> 16, b >> 16) << 16) |
    (multiplyBytes((a >> 8) & 255, (b >> 8) & 255) << 8) |
    multiplyBytes(a & 255, b & 255)
  );
}

/** As `scaleColour` by a whole number of 256ths up to 256, two channels at a stroke. */
export function dimColour(colour: number, share: number): number {
  return (
    ((Math.imul(colour & 0xff00ff, share) >>> 8) & 0xff00ff) |
    ((Math.imul(colour & 0xff00, share) >>> 8) & 0xff00)
  );
}

/** As a quad's corner holds it. */
export function withAlpha(colour: number, alpha: number): number {
  return ((alpha >= 1 ? 255 : alpha <= 0 ? 0 : alpha * 255) << 24) | colour;
}

export function scaleColour(colour: number, factor: number): number {
  return pack((colour >> 16) * factor, ((colour >> 8) & 255) * factor, (colour & 255) * factor);
}

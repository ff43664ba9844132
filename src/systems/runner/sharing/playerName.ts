export const LONGEST_PLAYER_NAME = 16;

/** One short line, with nothing in it that could turn the text around it. */
export function tidyName(name: string): string | undefined {
  const letters = Array.from(name.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ').trim());
  return letters.slice(0, LONGEST_PLAYER_NAME).join('') || undefined;
}

const LONGEST_QUOTE = 60;

/** Names match in any letter case or Unicode form, whatever spaces are around them. */
export function plainName(name: string): string {
  return name.normalize('NFKC').trim().toLowerCase();
}

/** The one of the game's own names that a map means, even where that has capitals in it. */
export function findNamed<Name extends string>(
  names: readonly Name[],
  text: string,
): Name | undefined {
  const wanted = plainName(text);
  return names.find((name) => name.toLowerCase() === wanted);
}

/** Text from a map, made fit to show: one short line, with nothing that could steer a terminal. */
export function oneLine(text: string, longest: number): string {
  const tidy = text.trim().slice(0, longest * 4);
  const letters = Array.from(tidy.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ').trim());
  return letters.length > longest ? `${letters.slice(0, longest - 1).join('')}…` : letters.join('');
}

/** As much of a map's text as a problem quotes. */
export function excerpt(text: string): string {
  return oneLine(text, LONGEST_QUOTE);
}

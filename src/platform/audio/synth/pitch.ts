const STEPS: Readonly<Record<string, number>> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };

/** The MIDI number of a note such as `F#5` or `Bb3`. */
export function pitchOf(note: string): number {
  const [, letter = '', accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(note) ?? [];
  const step = STEPS[letter];
  if (step === undefined) throw new Error(`"${note}" is not a note, such as C4 or F#5.`);
  return 12 * (Number(octave) + 1) + step + (accidental === '#' ? 1 : accidental === 'b' ? -1 : 0);
}

export function ratioOf(semitones: number): number {
  return 2 ** (semitones / 12);
}

export function hertzOf(pitch: number): number {
  return 440 * ratioOf(pitch - 69);
}

import { bass, drum, figure, melody, pad, type Tune } from '../score';

const THEME = `
  C5 - F5 G5 A5 -  | G5 - - - E5 C5  | D5 - F5 G5 A5 - | F5 - - - D5 - |
  C5 - F5 G5 A5 C6 | Bb5 - G5 - D5 - | E5 - G5 F5 E5 - | F5 - - - . .`;
const THEME_CHORDS = 'F | C | Dm | Bb | F | Gm | C7 | F';

const ANSWER = `
  D5 - - F5 Bb5 -  | A5 - - G5 F5 - | G5 - - F5 D5 -    | F5 - - - . . |
  D5 F5 Bb5 - D6 - | C6 - A5 - E5 - | G5 - Bb5 A5 G5 F5 | G5 - - - . .`;
const ANSWER_CHORDS = 'Bb | F | Gm | Dm | Bb | Am | Gm | C';

const CHORES = `
  A4 D5 E5 F5 . A5  | E5 . C5 . . .  | F4 Bb4 C5 D5 . F5 | C5 . A4 . . . |
  D5 G5 A5 Bb5 . G5 | A5 . F5 . D5 . | F5 . D5 . Bb4 D5  | E5 . G5 . . .`;

const harp = figure('harp', 'F3', '1 5 8 10 8 5');
const shaker = drum('shaker', '. . x o x .');
const waltz = [bass('1 - .'), figure('lute', 'F3', '. c c', 0.24), drum('kick', 'o . .'), shaker];

/** A working waltz in F. */
export const day: Tune = {
  beatsAMinute: 108,
  beatsABar: 3,
  room: { seconds: 1.5, wet: 0.27 },
  sections: [
    { chords: THEME_CHORDS, parts: [melody('flute', THEME, 0, 0.9), ...waltz] },
    { chords: THEME_CHORDS, parts: [melody('reed', THEME, -1, 0.9), pad(), ...waltz] },
    {
      chords: ANSWER_CHORDS,
      parts: [melody('flute', ANSWER, 0, 0.9), harp, pad(), bass('1'), shaker],
    },
    {
      chords: 'Dm | Am | Bb | F | Gm | Dm | Bb | C',
      parts: [melody('marimba', CHORES, 0, 1.2), drum('block', '. x o | . x .'), ...waltz],
    },
    { chords: THEME_CHORDS, parts: [melody('celesta', THEME, 0, 0.9), harp, pad(), bass('1')] },
    { chords: ANSWER_CHORDS, parts: [melody('horn', ANSWER, -1, 0.9), harp, ...waltz] },
  ],
};

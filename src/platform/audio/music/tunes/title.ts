import { bass, drum, figure, melody, pad, type Tune } from '../score';

/** Its first bar is the game's motif (sol, do, re, mi, sol, mi), which every tune takes up. */
const THEME = `
  A4 D5 E5 F#5 - - A5 F#5 | E5 - - - C#5 - A4 - | B4 D5 E5 F#5 - - B5 A5 | G5 - F#5 - D5 - - . |
  A4 D5 E5 F#5 - - A5 F#5 | G5 - E5 - B5 - G5 - | F#5 - E5 - - D5 C#5 E5 | D5 - - - - - . .`;
const THEME_CHORDS = 'D | A | Bm | G | D | Em G | A7 | D';

const ANSWER = `
  B4 - D5 - G5 - - F#5   | E5 - - C#5 A4 - - .    | A4 - C#5 - F#5 - - E5 | D5 - - C#5 B4 - - . |
  G4 B4 E5 - G5 - F#5 E5 | F#5 - D5 - B4 - D5 F#5 | G5 - - A5 B5 - G5 -   | A5 - - - - - . .`;

const DUSK = `
  F#4 B4 C#5 D5 - - F#5 D5 | C#5 - - - - - . . | D5 G5 A5 B5 - - A5 G5 | F#5 - - - - - . . |
  B4 E5 F#5 G5 - - B5 G5   | F#5 - - - D5 - - - | B4 - D5 - G5 - F#5 - | E5 - - - - - . .`;

const harp = figure('harp', 'E3', '1 5 8 10 8 5 8 5');
const shaker = drum('shaker', '. o x o . o x o');
const march = [
  bass('1 - - 1 1 - 5 -'),
  drum('kick', 'x . . o x . . .'),
  drum('snare', '. . o . . . o . | . . o . . o o o'),
  shaker,
];

export const title: Tune = {
  beatsAMinute: 100,
  beatsABar: 4,
  room: { seconds: 1.9, wet: 0.3 },
  sections: [
    {
      chords: THEME_CHORDS,
      parts: [melody('flute', THEME), harp, pad('c c'), bass('1 1'), shaker],
    },
    {
      chords: 'G | A | F#m | Bm | Em | Bm | G | Asus A',
      parts: [melody('horn', ANSWER, -1), harp, pad('c c'), ...march],
    },
    {
      chords: 'Bm | F#m | G | D | Em | Bm | G | A',
      parts: [melody('celesta', DUSK), pad('c', 0.3), bass('1'), drum('tom', 'o . . . . . . o')],
    },
    {
      chords: THEME_CHORDS,
      parts: [melody('flute', THEME), melody('horn', THEME, -1, 0.6), harp, pad('c c'), ...march],
    },
  ],
};

import { bass, drum, figure, melody, pad, type Tune } from '../score';

const THEME = `
  D5 G5 A5 B5 - . D6 B5 | A5 - F#5 - D5 . F#5 A5 | G5 - E5 G5 B5 - A5 G5   | E5 - - G5 E5 - C5 . |
  D5 G5 A5 B5 - . D6 B5 | A5 - F#5 A5 D6 - C6 B5 | C6 - E5 G5 F#5 - A5 F#5 | G5 - - - . . . .`;
const THEME_CHORDS = 'G | D | Em | C | G | D | C D | G';

const ANSWER = `
  E5 - - G5 - - C6 -    | A5 - - F#5 - - D5 -    | D5 - - F#5 - - B5 -  | G5 - - F#5 E5 - . . |
  C5 E5 A5 - A5 G5 E5 - | D5 F#5 A5 - A5 B5 C6 - | B5 - G5 - E5 - G5 B5 | A5 - E5 - F#5 - . .`;

const TIPTOE = `
  B4 E5 F#5 G5 . . B5 G5   | E5 . E5 . C5 . . .   | D5 G5 A5 B5 . . D6 B5 | A5 . A5 . F#5 . . . |
  B4 E5 F#5 G5 . G5 F#5 E5 | G5 . E5 . C5 . E5 G5 | A5 . E5 . C6 . B5 .   | A5 - - - D5 E5 F#5 .`;

const strum = figure('lute', 'G3', '. c . c . c . c', 0.26);
const harp = figure('harp', 'G3', '1 5 8 5 10 5 8 5');
const trot = [
  bass('1 . 5 . 1 . 5 8'),
  drum('kick', 'x . . . x . . . | x . . o x . . .'),
  drum('snare', '. x . x | . x . x | . x . x | . . x . . o x o'),
  drum('shaker', 'o x o x o x o x'),
];

/** A country trot in G. */
export const meadow: Tune = {
  beatsAMinute: 138,
  beatsABar: 4,
  room: { seconds: 1.3, wet: 0.24 },
  sections: [
    { chords: THEME_CHORDS, parts: [melody('flute', THEME), strum, ...trot] },
    { chords: THEME_CHORDS, parts: [melody('reed', THEME, -1), strum, pad('c c'), ...trot] },
    {
      chords: 'C | D | Bm | Em | Am | D | G Em | Am D',
      parts: [melody('flute', ANSWER), harp, pad('c c'), ...trot],
    },
    {
      chords: 'Em | C | G | D | Em | C | Am | D',
      parts: [
        melody('marimba', TIPTOE, 0, 1.2),
        pad(),
        bass('1 - . 1 . . 5 .'),
        drum('kick', 'x x'),
        drum('block', '. . x . . o x .'),
      ],
    },
    {
      chords: THEME_CHORDS,
      parts: [melody('flute', THEME), melody('horn', THEME, -1, 0.55), strum, harp, ...trot],
    },
  ],
};

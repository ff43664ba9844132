import { bass, drum, figure, melody, pad, type Tune } from '../score';

const THEME = `
  A4 D5 E5 F5 - - A5 F5 | E5 - - G5 E5 - C5 - | D5 - F5 D5 Bb4 - D5 F5   | E5 - - C#5 A4 - - . |
  A4 D5 E5 F5 - - A5 D6 | C6 - - G5 E5 - G5 - | F5 E5 D5 F5 E5 D5 C#5 E5 | D5 - - - . . . .`;
const THEME_CHORDS = 'Dm | C | Bb | A | Dm | C | Bb A | Dm';

const ANSWER = `
  G5 - - Bb5 - - A5 G5 | A5 - - F5 - - D5 - | Bb4 - D5 - G5 - F5 G5   | A5 Bb5 A5 - E5 - - . |
  F5 - - Bb5 - - D6 -  | C6 - - A5 - - F5 - | G5 A5 Bb5 - A5 G5 F5 G5 | A5 - - - - - . .`;

const EMBERS = `
  D5 . D5 F5 . D5 A4 .    | Eb5 . Eb5 G5 . Eb5 Bb4 . | D5 . D5 F5 . A5 F5 D5 | G5 - Eb5 - Bb4 - . . |
  D5 G5 A5 Bb5 - - D6 Bb5 | A5 - F5 - D5 - . . | Bb4 D5 F5 Bb5 A5 G5 F5 D5   | E5 . E5 . C#5 . A4 .`;

const strum = figure('lute', 'F3', 'c - c c c - c c c - c c c - c -', 0.19);
const toms = drum('tom', '. . o . . o . o | . . o . . x o x');
const gallop = [
  bass('1 - . 1 1 . 5 .'),
  drum('kick', 'x . . x . . x .'),
  drum('snare', '. . . . x . . .'),
  drum('block', '. . x o . . x o . . x o . . x .'),
  toms,
];

/** A gallop in D minor, down the Andalusian cadence. */
export const canyon: Tune = {
  beatsAMinute: 144,
  beatsABar: 4,
  room: { seconds: 1.7, wet: 0.26 },
  sections: [
    { chords: THEME_CHORDS, parts: [melody('reed', THEME, 0, 0.9), strum, ...gallop] },
    { chords: THEME_CHORDS, parts: [melody('horn', THEME, -1), strum, pad('c c'), ...gallop] },
    {
      chords: 'Gm | Dm | Gm | A | Bb | F | Gm | A',
      parts: [melody('flute', ANSWER), figure('lute', 'D3', '1 5 8 1 5 8 10 8'), pad(), ...gallop],
    },
    {
      chords: 'Dm | Eb | Dm | Eb | Gm | Dm | Bb | A',
      parts: [
        melody('lute', EMBERS, -1, 1.2),
        pad(),
        bass('1 - - 1 - - 1 -'),
        drum('shaker', 'x o o x o o x o'),
        toms,
      ],
    },
    {
      chords: THEME_CHORDS,
      parts: [melody('reed', THEME, 0, 0.85), melody('horn', THEME, -1, 0.6), strum, ...gallop],
    },
  ],
};

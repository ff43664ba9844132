import { bass, drum, figure, melody, pad, type Tune } from '../score';

const THEME = `
  B4 - E5 F#5 G5 - B5 G5 | E5 - - - - - G5 E5    | D5 - G5 A5 B5 - D6 B5    | A5 - - - F#5 - - . |
  B4 - E5 F#5 G5 - B5 E6 | E6 - D6 B5 G5 - E5 G5 | A5 - C6 A5 F#5 - D#5 F#5 | E5 - - - - - . .`;
const THEME_CHORDS = 'Em | Cmaj7 | G | D | Em | Cmaj7 | Am B | Em';

const ANSWER = `
  G5 - - E5 - - C6 - | A5 - - F#5 - - D6 - | B5 - - A5 G5 - D5 -  | E5 - F#5 - G5 - - . |
  A5 - - C6 - - E6 - | B5 - - G5 - - E5 -  | E5 - G5 - C6 - B5 A5 | B5 - - - F#5 - - .`;

const SUMMIT = `
  E5 A5 B5 C6 | B5 - - .  | E5 A5 B5 C6 | G5 - - . |
  G5 C6 D6 E6 | D6 - B5 - | C6 B5 A5 E5 | F#5 - D#5 -`;

const harp = figure('harp', 'E3', '1 5 10 1 5 10 8 5');
const snow = figure('celesta', 'E4', '8 5 3 8 5 3 10 8', 0.3);
const sleighBells = drum('shaker', 'x . o o x . o o x . o o x o o o');
const sleigh = [
  bass('1 . 1 1 1 . 1 5'),
  drum('kick', 'x . . . x . . o'),
  drum('snare', '. o . x'),
  sleighBells,
];

/** A sleigh ride in E minor. */
export const frost: Tune = {
  beatsAMinute: 134,
  beatsABar: 4,
  room: { seconds: 2.3, wet: 0.32 },
  sections: [
    { chords: THEME_CHORDS, parts: [melody('celesta', THEME), harp, ...sleigh] },
    { chords: THEME_CHORDS, parts: [melody('flute', THEME, 0, 0.9), harp, pad('c c'), ...sleigh] },
    {
      chords: 'C | D | G | Em | Am | Em | C | B',
      parts: [melody('horn', ANSWER, -1), snow, pad(), ...sleigh],
    },
    {
      chords: 'Am | Em | Am | Em | C | G | Am | B',
      parts: [melody('flute', SUMMIT, -1, 0.9), snow, pad('c', 0.28), bass('1 1'), sleighBells],
    },
    {
      chords: THEME_CHORDS,
      parts: [
        melody('celesta', THEME),
        melody('horn', THEME, -1, 0.6),
        harp,
        pad('c c'),
        ...sleigh,
      ],
    },
  ],
};

import { bass, drum, figure, melody, pad, type Tune } from '../score';

const THEME = `
  E4 A4 B4 C5 - - E5 C5 | B4 - - - - - . .   | A4 - C5 - F5 - E5 D5   | E5 - - - G#4 - - . |
  E4 A4 B4 C5 - - E5 A5 | G5 - - - E5 - C5 - | D5 - F5 D5 B4 - G#4 B4 | A4 - - - - - . .`;
const THEME_CHORDS = 'Am | Em | F | E | Am | C | Dm E | Am';

const ANSWER = `
  C5 - - F5 A5 - - -    | G5 - - D5 B4 - - - | B4 - - E5 G5 - F5 E5 | E5 - - - C5 - - . |
  A4 D5 E5 F5 - - A5 F5 | E5 - C5 - A4 - - . | Bb4 - D5 - F5 - D5 - | E5 - - - - - . .`;

const STARS = `
  E5 - A5 -   | C6 - - . | B5 A5 E5 - | G#5 - - . |
  E5 A5 B5 C6 | A5 - - . | F5 - D5 -  | E5 - - .`;

const creep = figure('lute', 'D3', '1 . 5 1 8 . 5 3');
const heartbeat = drum('kick', 'x o . . . . . . x o . . . . . .');
const siege = [
  bass('1 - . 1 1 - . 5'),
  heartbeat,
  drum('tom', '. . . o . . x . | . . . o . o x o'),
  drum('snare', '. . . . o . . . . . . . o . o o'),
];

/** A watch on the walls in A minor, slow enough to think to. */
export const night: Tune = {
  beatsAMinute: 92,
  beatsABar: 4,
  room: { seconds: 2.4, wet: 0.33 },
  sections: [
    {
      chords: THEME_CHORDS,
      parts: [melody('reed', THEME, 0, 0.8), creep, pad('c c'), bass('1 1'), heartbeat],
    },
    {
      chords: 'F | G | Em | Am | Dm | Am | Bb | E',
      parts: [melody('flute', ANSWER, 0, 0.8), creep, pad(), ...siege],
    },
    {
      chords: 'Am | F | Am | E | Am | F | Dm | E',
      parts: [
        melody('celesta', STARS, 0, 0.8),
        figure('harp', 'D3', '1 5 10 5'),
        pad(),
        bass('1'),
        drum('block', '. o . o'),
      ],
    },
    { chords: THEME_CHORDS, parts: [melody('horn', THEME, -1), creep, pad('c c'), ...siege] },
  ],
};

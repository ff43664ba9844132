import { bass, drum, figure, melody, pad, type Tune } from '../score';

const FANFARE = 'A4 D5 E5 F#5 - - A5 F#5 | G5 - B5 - A5 - C#6 - | D6 - - .';
const LAMENT = 'A4 D5 E5 F5 - - E5 D5 | Bb4 - D5 - C#5 - - - | D5 - - .';
const STING = { beatsABar: 4, room: { seconds: 2, wet: 0.3 }, isSting: true } as const;

export const victory: Tune = {
  ...STING,
  beatsAMinute: 144,
  sections: [
    {
      chords: 'D | G A | D',
      parts: [
        melody('horn', FANFARE, -1),
        melody('flute', FANFARE, 0, 0.8),
        figure('harp', 'D4', '. | 1 3 5 8 1 3 5 8 | 1 3 5 8 10 12 - - - - - - . . . .'),
        pad('c | c c | c'),
        bass('1 1 | 1 1 | 1 - - .'),
        drum('kick', 'x x | x x | x'),
        drum('snare', '. . . . o o x . | o o x . o o x x | x'),
      ],
    },
  ],
};

export const defeat: Tune = {
  ...STING,
  beatsAMinute: 96,
  sections: [
    {
      chords: 'Dm | Gm A | Dm',
      parts: [
        melody('horn', LAMENT, -1, 1.25),
        pad('c | c c | c - - .', 0.3),
        bass('1 | 1 1 | 1 - - .'),
        drum('tom', 'x | o o | x'),
      ],
    },
  ],
};

import { describe, expect, it } from 'vitest';
import { chordTones } from '../../../src/platform/audio/music/chords';
import { renderTune } from '../../../src/platform/audio/music/renderTune';
import { bass, melody, pad, readTune } from '../../../src/platform/audio/music/score';
import { TUNES } from '../../../src/platform/audio/music/tunes';
import { pitchOf } from '../../../src/platform/audio/synth/pitch';
import { SAMPLE_RATE } from '../../../src/platform/audio/synth/samples';
import { renderNote } from '../../../src/platform/audio/synth/tone';
import { seamOf } from '../../../tools/sound/meters';

const tuneOf = (chords, ...parts) => ({
  beatsAMinute: 240,
  beatsABar: 4,
  room: { seconds: 1, wet: 0.3 },
  sections: [{ chords, parts }],
});

describe('the notation', () => {
  it('holds a note across a bar line, and ends it at a rest', () => {
    const { notes } = readTune(tuneOf('C | C', melody('flute', 'C4 . E4 - | - . - G4')));
    expect(notes.map(({ pitches, beat, beats }) => [...pitches, beat, beats])).toEqual([
      [60, 0, 1],
      [64, 2, 3],
      [67, 7, 1],
    ]);
  });

  it('has a figure follow the chords, within a bar too', () => {
    const { notes } = readTune(tuneOf('Am | F G', bass('1 3')));
    expect(notes.flatMap(({ pitches }) => pitches)).toEqual(['A1', 'C2', 'F2', 'B2'].map(pitchOf));
    expect(chordTones('D', 'c', pitchOf('G3'))).toEqual(['D4', 'F#4', 'A3'].map(pitchOf));
  });

  it.each([
    ['C', melody('flute', 'C4 D4 E4'), 'does not divide a bar'],
    ['C', melody('flute', 'H4'), '"H4" is not a note'],
    ['Cx', pad(), '"Cx" is not a chord'],
    ['C | C | C', bass('1 | 5'), 'do not fit'],
  ])('names a mistake', (chords, part, message) => {
    expect(() => readTune(tuneOf(chords, part))).toThrow(message);
  });
});

it.each(Object.entries(TUNES).filter(([, tune]) => !tune.isSting))(
  '%s lasts a minute, with bass and drums',
  (_, tune) => {
    const { notes, beats } = readTune(tune);
    expect((beats * 60) / tune.beatsAMinute).toBeGreaterThanOrEqual(60);
    expect(notes.map((note) => note.instrument)).toEqual(expect.arrayContaining(['bass', 'drum']));
  },
);

it('plays a note at its pitch, from silence to silence', () => {
  const note = renderNote([{ wave: 'saw', filter: ['low', 1, 1, 1] }], 440, 1);
  const rises = note.slice(0, SAMPLE_RATE).filter((sample, i) => sample > 0 && note[i - 1] <= 0);
  expect(Math.abs(rises.length - 440)).toBeLessThanOrEqual(1);
  expect(Math.abs(note[0]) + Math.abs(note.at(-1))).toBeLessThan(0.001);
});

it('loops without the click that cutting it off would make', () => {
  const tune = tuneOf('C', melody('harp', '. . . C4'));
  const [loop] = renderTune(tune);
  const [once] = renderTune({ ...tune, isSting: true });
  expect(loop).toHaveLength(SAMPLE_RATE);
  expect(seamOf(loop)).toBeLessThan(1.05);
  expect(seamOf(once.slice(0, SAMPLE_RATE))).toBeGreaterThan(2);
});

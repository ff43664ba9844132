// The notation that tunes are written in: see docs/sound.md.
import { pitchOf } from '../synth/pitch';
import type { Room } from '../synth/reverb';
import type { Instrument } from '../synth/timbres';
import { chordTones } from './chords';

export interface Part {
  readonly instrument: Instrument;
  /** Bars between `|`, which repeat to fill the section. A bar's signs share its time equally. */
  readonly bars: string;
  readonly level: number;
  readonly pan: number;
  /** The pitches that a sign stands for, over a chord. */
  readonly read: (sign: string, chord: string) => number[];
}

export interface Section {
  /** One for each bar, or several that share it. */
  readonly chords: string;
  readonly parts: readonly Part[];
}

export interface Tune {
  readonly beatsAMinute: number;
  readonly beatsABar: number;
  readonly room: Room;
  /** It is played once, and does not loop. */
  readonly isSting?: true;
  readonly sections: readonly Section[];
}

export interface Note {
  readonly instrument: Instrument;
  readonly pitches: readonly number[];
  readonly beat: number;
  beats: number;
  readonly level: number;
  readonly pan: number;
}

const DRUMS = {
  kick: { instrument: 'drum', note: 'B1', level: 0.75, pan: 0 },
  tom: { instrument: 'drum', note: 'A2', level: 0.5, pan: -0.25 },
  snare: { instrument: 'snare', note: 'G3', level: 0.34, pan: 0.1 },
  block: { instrument: 'wood', note: 'A5', level: 0.17, pan: -0.4 },
  shaker: { instrument: 'shaker', note: 'F8', level: 0.09, pan: 0.45 },
} as const;
const SOFT_HIT = 0.5;
/** A melody is held where the rest is plucked, so it needs less to stand out. */
const MELODY = 0.76;
const OFF_BEAT = 0.86;

/** Signs are notes, moved by `octaves`. */
export function melody(instrument: Instrument, bars: string, octaves = 0, level = 1): Part {
  const read = (sign: string): number[] => [pitchOf(sign) + 12 * octaves];
  return { instrument, bars, level: level * MELODY, pan: 0.08, read };
}

/** Signs are tones of the chord, played from the note `lowest` upward. */
export function figure(instrument: Instrument, lowest: string, bars: string, level = 0.42): Part {
  const read = (sign: string, chord: string): number[] => chordTones(chord, sign, pitchOf(lowest));
  return { instrument, bars, level, pan: -0.35, read };
}

export function bass(bars: string): Part {
  return { ...figure('bass', 'A1', bars, 0.8), pan: 0 };
}

export function pad(bars = 'c', level = 0.22): Part {
  return { ...figure('strings', 'G3', bars, level), pan: 0.3 };
}

/** Signs are `x` for a hit and `o` for a soft one. */
export function drum(name: keyof typeof DRUMS, bars: string): Part {
  const { note, ...sound } = DRUMS[name];
  return { ...sound, bars, read: () => [pitchOf(note)] };
}

const barsOf = (text: string): string[][] => text.split('|').map((bar) => bar.trim().split(/\s+/));

function readPart(part: Part, chords: string[][], beatsABar: number, firstBeat: number): Note[] {
  const { instrument, pan } = part;
  const bars = barsOf(part.bars);
  if (chords.length % bars.length !== 0)
    throw new Error(`${bars.length} bars of ${instrument} do not fit ${chords.length} of chords.`);
  const notes: Note[] = [];
  let held: Note | undefined;
  chords.forEach((barChords, bar) => {
    const signs = bars[bar % bars.length] ?? [];
    if ((beatsABar * 4) % signs.length !== 0)
      throw new Error(`"${signs.join(' ')}" does not divide a bar of ${beatsABar} beats.`);
    const beats = beatsABar / signs.length;
    signs.forEach((sign, step) => {
      if (sign === '.') held = undefined;
      else if (sign !== '-') {
        const chord = barChords[Math.floor((step * barChords.length) / signs.length)] ?? '';
        const beat = firstBeat + bar * beatsABar + step * beats;
        const level = part.level * (sign === 'o' ? SOFT_HIT : beat % 1 === 0 ? 1 : OFF_BEAT);
        held = { instrument, pitches: part.read(sign, chord), beat, beats: 0, level, pan };
        notes.push(held);
      }
      if (held) held.beats += beats;
    });
  });
  return notes;
}

/** Every note of a tune, and its length in beats. Throws on a bar that is miswritten. */
export function readTune({ sections, beatsABar }: Tune): { notes: Note[]; beats: number } {
  const notes: Note[] = [];
  let beats = 0;
  for (const section of sections) {
    const chords = barsOf(section.chords);
    for (const part of section.parts) notes.push(...readPart(part, chords, beatsABar, beats));
    beats += chords.length * beatsABar;
  }
  return { notes, beats };
}

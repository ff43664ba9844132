// What an effect is, and the few kinds of noise that all of them are made of.
import { hertzOf, pitchOf } from '../synth/pitch';
import { TIMBRES, type Instrument } from '../synth/timbres';
import type { Timbre, Tone } from '../synth/tone';

export interface Layer {
  readonly timbre: Timbre;
  readonly hertz: number;
  readonly seconds: number;
  readonly at: number;
  readonly gain: number;
}

/** How an effect behaves among others. */
export interface MixRules {
  readonly loudness: 'faint' | 'soft' | 'plain' | 'loud';
  /** The least seconds between two of it. */
  readonly gap?: number;
  /** It is a phrase of music, and is never put out of tune. */
  readonly isTuned?: true;
  /** It goes on and on, so it grows quieter while it does. */
  readonly tires?: true;
  /** Milliseconds of vibration and of rest, in turn. */
  readonly buzz?: readonly number[];
}

export interface Sfx extends MixRules {
  readonly layers: readonly Layer[];
}

export function sfx(mixRules: MixRules | MixRules['loudness'], ...parts: Layer[][]): Sfx {
  return {
    ...(typeof mixRules === 'string' ? { loudness: mixRules } : mixRules),
    layers: parts.flat(),
  };
}

function layer(timbre: Timbre, hertz: number, seconds: number, gain: number): Layer[] {
  return [{ timbre, hertz, seconds, gain, at: 0 }];
}

export function after(seconds: number, ...parts: Layer[][]): Layer[] {
  return parts.flat().map((part) => ({ ...part, at: part.at + seconds }));
}

/** Notes `step` seconds apart. `-` holds one for a step more. */
export function phrase(instrument: Instrument, notes: string, step = 0.07, gain = 1): Layer[] {
  let steps = 0;
  return notes.split(/ (?!-)/).flatMap((written) => {
    const [note = '', ...holds] = written.split(' ');
    const start = steps * step;
    steps += 1 + holds.length;
    const seconds = step * (1 + holds.length);
    return after(start, layer(TIMBRES[instrument], hertzOf(pitchOf(note)), seconds, gain));
  });
}

export function knock(hertz: number, gain = 1): Layer[] {
  return layer(TIMBRES.wood, hertz, 0.04, gain);
}

export function clang(hertz: number, gain = 0.5): Layer[] {
  return layer(TIMBRES.metal, hertz, 0.08, gain);
}

export function thud(hertz: number, gain = 1): Layer[] {
  return layer(TIMBRES.drum, hertz, 0.06, gain);
}

/** A pure tone that slides. */
export function chirp(from: number, to: number, seconds: number, gain = 1): Layer[] {
  const slide = [to / from, seconds / 2] as const;
  return layer(
    [{ wave: 'triangle', slide, attack: 0.006, decay: seconds / 2 }],
    from,
    seconds,
    gain,
  );
}

/** Air that swells and passes. */
export function whoosh(from: number, to: number, seconds: number, gain = 1): Layer[] {
  const filter = ['band', 1, to / from, seconds / 2] as const;
  const tone: Tone = { wave: 'noise', filter, attack: seconds * 0.35, decay: seconds / 4 };
  return layer([tone], from, seconds, gain * 2);
}

/** Noise that starts at once and dulls as it dies. */
export function crunch(hertz: number, seconds: number, gain = 1): Layer[] {
  const filter = ['low', 1, 0.2, seconds / 2] as const;
  return layer([{ wave: 'noise', filter, decay: seconds / 3.5 }], hertz, seconds, gain * 2);
}

/** A cartoon throat, whose vowel closes as its pitch slides. */
export function groan(from: number, to: number, seconds: number, gain = 1): Layer[] {
  const throat = (vowel: number, strength: number): Tone => ({
    wave: 'saw',
    gain: strength,
    attack: seconds / 5,
    release: seconds / 2,
    slide: [to / from, seconds / 2],
    vibrato: [17, 0.045],
    filter: ['band', vowel / from, (0.6 * vowel) / from, seconds],
  });
  return layer([throat(650, 0.8), throat(1150, 0.35)], from, seconds, gain);
}

/** Pieces that fall one after another, each a little fainter. */
export function clatter(hertz: number, count: number, gain = 0.7): Layer[] {
  return Array.from({ length: count }, (_, piece) =>
    after(
      0.055 * piece + 0.013 * ((piece * piece) % 3),
      knock(hertz * (1 + 0.13 * ((piece * 3) % 5)), gain * 0.82 ** piece),
    ),
  ).flat();
}

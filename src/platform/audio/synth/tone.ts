import { SAMPLE_RATE, samplesIn, silence, type Samples } from './samples';

type Wave = 'sine' | 'triangle' | 'saw' | 'square' | 'noise';

/** An oscillator through a filter and an envelope. Times are in seconds, and pitches are ratios to the note's. */
export interface Tone {
  readonly wave: Wave;
  readonly ratio?: number;
  readonly gain?: number;
  readonly attack?: number;
  /** The time to fall by 63% of the way to `sustain`. Left out, the tone holds. */
  readonly decay?: number;
  readonly sustain?: number;
  /** The time to die away once the note is over. */
  readonly release?: number;
  /** The pitch slides toward `to` times its own. */
  readonly slide?: readonly [to: number, time: number];
  readonly vibrato?: readonly [hertz: number, depth: number];
  /** The cut-off slides between two ratios. */
  readonly filter?: readonly [pass: 'low' | 'band', from: number, to: number, time: number];
}

/** Tones that sound together as one instrument. */
export type Timbre = readonly Tone[];

/** Envelopes and slides are worked out once for this many samples. */
const BLOCK = 16;
const HIGHEST_HZ = SAMPLE_RATE * 0.42;
const DAMPING = { low: 1.2, band: 0.6 };
const QUICK = { attack: 0.003, release: 0.04 };

const releaseOf = (tone: Tone): number => tone.release ?? QUICK.release;

function approach(from: number, to: number, age: number, time: number): number {
  return to + (from - to) * Math.exp(-age / time);
}

function envelopeAt(tone: Tone, age: number, seconds: number): number {
  const { gain = 1, attack = QUICK.attack, decay = Infinity, sustain = 0 } = tone;
  const left = Math.max(0, 1 - Math.max(0, age - seconds) / releaseOf(tone));
  const held = approach(1, sustain, Math.max(0, age - attack), decay);
  return gain * Math.min(1, age / attack) * held * left * left;
}

function hertzAt({ ratio = 1, slide, vibrato }: Tone, age: number, hertz: number): number {
  const slid = slide ? approach(1, slide[0], age, slide[1]) : 1;
  // A player lets a note settle before shaking it.
  const depth = vibrato ? vibrato[1] * Math.min(1, age * vibrato[0] * 0.5) : 0;
  return hertz * ratio * slid * (1 + depth * Math.sin(2 * Math.PI * age * (vibrato?.[0] ?? 0)));
}

/** Rounds off a wave's jump, which would otherwise alias into a buzz. */
function rounding(phase: number, step: number): number {
  if (phase < step) return -((1 - phase / step) ** 2);
  return phase > 1 - step ? (1 + (phase - 1) / step) ** 2 : 0;
}

function waveAt(wave: Exclude<Wave, 'noise'>, phase: number, step: number): number {
  switch (wave) {
    case 'sine':
      return Math.sin(2 * Math.PI * phase);
    case 'triangle':
      return 4 * Math.abs(phase - 0.5) - 1;
    case 'saw':
      return 2 * phase - 1 - rounding(phase, step);
    case 'square':
      return (phase < 0.5 ? 1 : -1) + rounding(phase, step) - rounding((phase + 0.5) % 1, step);
  }
}

function addTone(into: Samples, tone: Tone, hertz: number, seconds: number): void {
  const { wave, filter } = tone;
  if (wave !== 'noise' && hertzAt(tone, 0, hertz) > HIGHEST_HZ) return;
  const length = Math.min(into.length, samplesIn(seconds + releaseOf(tone)));
  const damping = DAMPING[filter?.[0] ?? 'low'];
  const isBand = filter?.[0] === 'band';
  let [phase, level, band, low] = [0, 0, 0, 0];
  let noise = Math.round(hertz * 7919);

  for (let start = 0; start < length; start += BLOCK) {
    const age = start / SAMPLE_RATE;
    const step = hertzAt(tone, age, hertz) / SAMPLE_RATE;
    const rise = (envelopeAt(tone, (start + BLOCK) / SAMPLE_RATE, seconds) - level) / BLOCK;
    const cutOff = filter ? hertz * approach(filter[1], filter[2], age, filter[3]) : 0;
    const slope = Math.tan((Math.PI * Math.min(cutOff, HIGHEST_HZ)) / SAMPLE_RATE);
    const scale = 1 / (1 + slope * (slope + damping));

    for (let i = start; i < Math.min(length, start + BLOCK); i++) {
      noise = (Math.imul(noise, 1664525) + 1013904223) | 0;
      let sample = wave === 'noise' ? noise / 2 ** 31 : waveAt(wave, phase, step);
      phase += step;
      if (phase >= 1) phase -= 1;
      if (filter) {
        // A state-variable filter, which stays stable while its cut-off moves.
        const banded = scale * (band + slope * (sample - low));
        const lowered = low + slope * banded;
        band = 2 * banded - band;
        low = 2 * lowered - low;
        sample = isBand ? banded : lowered;
      }
      into[i] = (into[i] ?? 0) + sample * level;
      level += rise;
    }
  }
}

/** One note, held for `seconds`, with its release. */
export function renderNote(timbre: Timbre, hertz: number, seconds: number): Samples {
  const samples = silence(seconds + Math.max(...timbre.map(releaseOf)));
  for (const tone of timbre) addTone(samples, tone, hertz, seconds);
  return samples;
}

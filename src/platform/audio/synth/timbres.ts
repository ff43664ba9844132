import type { Timbre, Tone } from './tone';

/** A struck thing: sines of their own pitch, strength and decay, which ring on after the note. */
function struck(release: number, ...partials: [number, number, number][]): Tone[] {
  return partials.map(([ratio, gain, decay]) => ({ wave: 'sine', ratio, gain, decay, release }));
}

/** Two of a tone, a little out of tune with each other. */
function pair(tone: Tone, apart: number): Tone[] {
  return [
    { ...tone, ratio: 1 - apart },
    { ...tone, ratio: 1 + apart, gain: 0.6 * (tone.gain ?? 1) },
  ];
}

const BREATH = { attack: 0.035, decay: 0.5, sustain: 0.7, release: 0.14 };
const SHAKE = [5.2, 0.005] as const;

export const TIMBRES = {
  flute: [
    { wave: 'sine', vibrato: SHAKE, ...BREATH },
    { wave: 'sine', ratio: 2, gain: 0.3, vibrato: SHAKE, ...BREATH },
    { wave: 'sine', ratio: 3, gain: 0.14, vibrato: SHAKE, ...BREATH },
    { wave: 'noise', gain: 0.13, filter: ['band', 2, 2, 1], ...BREATH, decay: 0.06, sustain: 0.25 },
  ],
  reed: [
    { wave: 'square', vibrato: SHAKE, filter: ['low', 1.6, 3, 0.05], ...BREATH },
    { wave: 'saw', gain: 0.3, vibrato: SHAKE, filter: ['low', 2, 4, 0.05], ...BREATH },
  ],
  horn: pair(
    { wave: 'saw', vibrato: [4.8, 0.003], filter: ['low', 1.2, 4.2, 0.06], ...BREATH },
    0.001,
  ),
  strings: pair({ wave: 'saw', attack: 0.3, release: 0.6, filter: ['low', 2.5, 5, 0.5] }, 0.003),
  harp: struck(0.7, [1, 1, 0.55], [2, 0.45, 0.3], [3, 0.2, 0.16], [4, 0.1, 0.09], [6, 0.04, 0.04]),
  lute: pair({ wave: 'saw', decay: 0.26, release: 0.18, filter: ['low', 11, 2.4, 0.08] }, 0.0012),
  marimba: struck(0.35, [1, 1, 0.2], [4, 0.3, 0.045], [9.2, 0.06, 0.015]),
  celesta: struck(0.9, [1, 1, 0.5], [2, 0.2, 0.3], [4, 0.16, 0.12], [6.8, 0.04, 0.04]),
  bell: struck(1.6, [0.5, 0.5, 1], [1, 1, 0.8], [1.19, 0.5, 0.5], [2, 0.5, 0.4], [3.01, 0.3, 0.2]),
  metal: struck(0.3, [1, 1, 0.11], [1.51, 0.7, 0.08], [2.32, 0.6, 0.06], [3.76, 0.35, 0.03]),
  wood: struck(0.08, [1, 1, 0.028], [2.57, 0.45, 0.012]),
  bass: [
    { wave: 'sine', attack: 0.006, decay: 0.5, sustain: 0.35, release: 0.08 },
    // A phone's speaker plays only these overtones.
    { wave: 'saw', gain: 0.7, decay: 0.35, sustain: 0.25, filter: ['low', 10, 4, 0.1] },
  ],

  drum: [
    { wave: 'sine', ratio: 2.4, slide: [0.42, 0.022], decay: 0.085, release: 0.2 },
    { wave: 'noise', gain: 0.5, decay: 0.012, filter: ['low', 18, 8, 0.02] },
  ],
  snare: [
    { wave: 'noise', decay: 0.05, release: 0.14, filter: ['band', 14, 9, 0.05] },
    { wave: 'sine', gain: 0.4, slide: [0.8, 0.03], decay: 0.035, release: 0.1 },
  ],
  shaker: [
    { wave: 'noise', attack: 0.008, decay: 0.025, release: 0.08, filter: ['band', 1, 1, 1] },
  ],
} as const satisfies Record<string, Timbre>;

export type Instrument = keyof typeof TIMBRES;

import { createStream, nextBetween } from '../../systems/core/random';
import type { SfxName } from './sfx';
import type { MixRules } from './sfx/sfx';
import { ratioOf } from './synth/pitch';

/** A request for an effect. */
export interface Cue {
  readonly sfx: SfxName;
  readonly semitones?: number;
  /** From -1 (left) to 1 (right). */
  readonly pan?: number;
  readonly gain?: number;
  /** In seconds. */
  readonly delay?: number;
}

/** How a cue is to be played. */
export interface Voice {
  readonly gain: number;
  readonly rate: number;
  readonly pan: number;
  readonly delay: number;
}

/** The quieter an effect, the sooner it is turned away, so that news is heard over chores. */
export const MOST_VOICES: Readonly<Record<MixRules['loudness'], number>> = {
  faint: 8,
  soft: 12,
  plain: 14,
  loud: 16,
};
const USUAL_GAP = 0.045;
const VARIED_SEMITONES = 1.1;
/** Each voice begun in the last `seconds` takes from the next one's strength. */
const CROWDING = { seconds: 0.12, each: 0.6 };
/** Tiredness rises by one a play, and rests away in about `seconds`. */
const TIRING = { seconds: 2.5, each: 0.16 };
const TOO_FAINT = 0.04;

/** Decides which cues are heard and how strongly, so that a horde neither clips nor nags. */
export class VoiceLimiter {
  private sounding: { start: number; end: number }[] = [];
  private readonly last = new Map<SfxName, { at: number; tiredness: number }>();
  private readonly random = createStream('sound', 'pitch');

  /** Times are in seconds. */
  admit(cue: Cue, mixRules: MixRules, length: number, now: number): Voice | undefined {
    const { sfx, semitones = 0, pan = 0, gain = 1, delay = 0 } = cue;
    const { at = -Infinity, tiredness = 0 } = this.last.get(sfx) ?? {};
    this.sounding = this.sounding.filter(({ end }) => end > now);
    const isFull = this.sounding.length >= MOST_VOICES[mixRules.loudness];
    if (isFull || gain < TOO_FAINT || now - at < (mixRules.gap ?? USUAL_GAP)) return undefined;

    const tired = mixRules.tires ? tiredness * Math.exp((at - now) / TIRING.seconds) : 0;
    const crowd = this.sounding.filter(({ start }) => now - start < CROWDING.seconds).length;
    const varied = mixRules.isTuned ? 0 : nextBetween(this.random, -1, 1) * VARIED_SEMITONES;
    const rate = ratioOf(semitones + varied);
    this.last.set(sfx, { at: now, tiredness: tired + 1 });
    this.sounding.push({ start: now, end: now + delay + length / rate });
    return {
      gain: gain / (1 + tired * TIRING.each) / (1 + crowd * CROWDING.each),
      rate,
      pan,
      delay,
    };
  }
}

import { reverberate } from '../synth/reverb';
import { mixInto, peakOf, samplesIn, strengthOf, type Samples } from '../synth/samples';
import { renderNote } from '../synth/tone';
import type { Sfx, MixRules } from './sfx';

const STRENGTHS: Readonly<Record<MixRules['loudness'], number>> = {
  faint: 0.035,
  soft: 0.075,
  plain: 0.12,
  loud: 0.18,
};
const GREATEST_PEAK = 0.6;
/** Neither the ear nor a phone's speaker makes much of what is lower. */
const LOW_CUT_HZ = 180;
const ROOM = { seconds: 0.6, wet: 0.16 };
/** The tail is cut where it has fallen below this for good. */
const INAUDIBLE = 0.0005;

/** One channel, brought to the effect's loudness whatever its layers add up to. */
export function renderSfx({ layers, loudness }: Sfx): Samples {
  const notes = layers.map(({ timbre, hertz, seconds, at, gain }) => ({
    samples: renderNote(timbre, hertz, seconds),
    start: samplesIn(at),
    gain,
  }));
  const end = Math.max(...notes.map(({ samples, start }) => start + samples.length));
  const mix = new Float32Array(end + samplesIn(ROOM.seconds));
  for (const { samples, start, gain } of notes) mixInto(mix, samples, start, gain);
  reverberate(mix, ROOM);

  const gain = Math.min(
    STRENGTHS[loudness] / strengthOf(mix, LOW_CUT_HZ),
    GREATEST_PEAK / peakOf(mix),
  );
  const length = mix.findLastIndex((sample) => Math.abs(sample * gain) > INAUDIBLE) + 1;
  return mix.slice(0, length).map((sample) => sample * gain);
}

import { peakOf, SAMPLE_RATE, samplesIn } from '../../src/platform/audio/synth/samples';
import type { Samples } from '../../src/platform/audio/synth/samples';

type Biquad = readonly [b0: number, b1: number, b2: number, a1: number, a2: number];

/** The two filters of ITU-R BS.1770, a shelf for the head and a low cut, at our sample rate. */
function kWeighting(): Biquad[] {
  const design = (hertz: number, q: number): [number, number, number, number] => {
    const k = Math.tan((Math.PI * hertz) / SAMPLE_RATE);
    const a0 = 1 + k / q + k * k;
    return [k, a0, (2 * (k * k - 1)) / a0, (1 - k / q + k * k) / a0];
  };
  const [q, high] = [0.70718, 10 ** (4 / 20)];
  const [k, a0, a1, a2] = design(1681.97, q);
  const middle = (Math.sqrt(high) * k) / q;
  const [, , cutA1, cutA2] = design(38.135, 0.50033);
  return [
    [(high + middle + k * k) / a0, (2 * (k * k - high)) / a0, (high - middle + k * k) / a0, a1, a2],
    [1, -2, 1, cutA1, cutA2],
  ];
}

function filtered(samples: Samples, [b0, b1, b2, a1, a2]: Biquad): Samples {
  let [first, second] = [0, 0];
  return samples.map((sample) => {
    const out = b0 * sample + first;
    first = b1 * sample - a1 * out + second;
    second = b2 * sample - a2 * out;
    return out;
  });
}

/** The loudness of the whole, in LUFS, with no gate. */
export function loudnessOf(channels: readonly Samples[]): number {
  const powers = channels.map((samples) => {
    const weighted = kWeighting().reduce(filtered, samples);
    return weighted.reduce((sum, sample) => sum + sample * sample, 0) / samples.length;
  });
  return -0.691 + 10 * Math.log10(powers.reduce((sum, power) => sum + power));
}

/** In decibels from full scale. */
export function peakDecibels(channels: readonly Samples[]): number {
  return 20 * Math.log10(Math.max(...channels.map(peakOf)));
}

/** How sharply the wave bends where its end meets its start, over the sharpest bend within 20 ms. Over 1 is a click. */
export function seamOf(samples: Samples): number {
  const at = (index: number): number => samples.at(index) ?? 0;
  const bend = (index: number): number => Math.abs(at(index - 1) - 2 * at(index) + at(index + 1));
  const nearby = Array.from({ length: samplesIn(0.02) }, (_, i) =>
    Math.max(bend(i + 1), bend(-i - 2)),
  );
  return Math.max(bend(-1), bend(0)) / Math.max(...nearby);
}

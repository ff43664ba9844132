/** Nothing here is brighter than this can carry, and a tune takes a third less memory than at 48 kHz. */
export const SAMPLE_RATE = 32_000;

export type Samples = Float32Array<ArrayBuffer>;
export type Stereo = readonly [left: Samples, right: Samples];

export function samplesIn(seconds: number): number {
  return Math.round(seconds * SAMPLE_RATE);
}

export function silence(seconds: number): Samples {
  return new Float32Array(samplesIn(seconds));
}

/** Adds `from` to `into`, from the sample `at` on. What does not fit is left out. */
export function mixInto(into: Samples, from: Samples, at: number, gain: number): void {
  const count = Math.min(from.length, into.length - at);
  for (let i = 0; i < count; i++) into[at + i] = (into[at + i] ?? 0) + (from[i] ?? 0) * gain;
}

/** `pan` runs from -1 (left) to 1 (right), at a constant power, as Web Audio pans. */
export function panInto(into: Stereo, from: Samples, at: number, gain: number, pan: number): void {
  const angle = ((pan + 1) * Math.PI) / 4;
  mixInto(into[0], from, at, gain * Math.cos(angle));
  mixInto(into[1], from, at, gain * Math.sin(angle));
}

export function peakOf(samples: Samples): number {
  return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
}

/** The root mean square of the loudest tenth of a second. `lowCutHz` discounts what lies below it. */
export function strengthOf(samples: Samples, lowCutHz = 10): number {
  const window = samplesIn(0.1);
  const follow = 1 - Math.exp((-2 * Math.PI * lowCutHz) / SAMPLE_RATE);
  const squares = new Float32Array(window);
  let [low, sum, most] = [0, 0, 0];
  for (let i = 0; i < samples.length; i++) {
    const sample = samples[i] ?? 0;
    low += (sample - low) * follow;
    const square = (sample - low) ** 2;
    sum += square - (squares[i % window] ?? 0);
    squares[i % window] = square;
    most = Math.max(most, sum);
  }
  return Math.sqrt(most / window);
}

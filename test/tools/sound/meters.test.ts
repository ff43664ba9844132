import { expect, it } from 'vitest';
import { SAMPLE_RATE } from '../../../src/platform/audio/synth/samples';
import { loudnessOf, peakDecibels } from '../../../tools/sound/meters';

it('reads a 1 kHz tone of -23 dB in both ears as -23 LUFS', () => {
  const tone = Float32Array.from(
    { length: SAMPLE_RATE },
    (_, i) => 10 ** (-23 / 20) * Math.sin((2 * Math.PI * 1000 * i) / SAMPLE_RATE),
  );
  expect(peakDecibels([tone, tone])).toBeCloseTo(-23, 1);
  expect(Math.abs(loudnessOf([tone, tone]) + 23)).toBeLessThan(0.1);
});

import { expect, it } from 'vitest';
import { wave } from '../../../src/scenes/drawing/wave';

it.each([-7, 0, 36_000])('stays within 0.002 of the sine for the turns after %d', (from) => {
  const angles = Array.from({ length: 1400 }, (_, step) => from + step / 100);
  expect(Math.max(...angles.map((at) => Math.abs(wave(at) - Math.sin(at))))).toBeLessThan(0.002);
});

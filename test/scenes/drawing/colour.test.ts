import { expect, it } from 'vitest';
import {
  dimColour,
  multiplyColours,
  scaleColour,
  withAlpha,
} from '../../../src/scenes/drawing/colour';

it('multiplies every pair of bytes as a division by 255 would, in each channel', () => {
  const wrong = [];
  for (let a = 0; a < 256; a++) {
    for (let b = 0; b < 256; b++) {
      const expected = Math.floor((a * b) / 255) * 0x010101;
      if (multiplyColours(a * 0x010101, b * 0x010101) !== expected) wrong.push([a, b]);
    }
  }
  expect(wrong).toEqual([]);
});

it.each([
  [-0.2, 0x00123456],
  [0.5, 0x7f123456],
  [1.7, 0xff123456],
])('holds an alpha of %d within its byte', (alpha, expected) => {
  expect(withAlpha(0x123456, alpha) >>> 0).toBe(expected);
});

it.each([0xffffff, 0xff00ff, 0x8a9cf6])('dims %d as scaling it would, at every share', (colour) => {
  for (let share = 0; share <= 256; share++)
    expect(dimColour(colour, share)).toBe(scaleColour(colour, share / 256));
});

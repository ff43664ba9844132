import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createStream, nextFraction, nextInteger } from '../../../src/systems/core/random';

const draw = (stream, count) => Array.from({ length: count }, () => nextFraction(stream));

test('a seed gives the same numbers every time, and another purpose gives others', () => {
  expect(draw(createStream('dusk', 'track'), 9)).toEqual(draw(createStream('dusk', 'track'), 9));
  expect(draw(createStream('dusk', 'track'), 9)).not.toEqual(draw(createStream('dusk', 'gems'), 9));
});

test('a stream goes on identically through JSON', () => {
  fc.assert(
    fc.property(fc.string(), fc.nat(50), (seed, used) => {
      const stream = createStream(seed, 'test');
      draw(stream, used);
      const copy = JSON.parse(JSON.stringify(stream));
      expect(draw(copy, 5)).toEqual(draw(stream, 5));
    }),
  );
});

test('whole numbers cover their range evenly, both ends included', () => {
  const stream = createStream('even', 'test');
  const counts = new Map();
  for (let roll = 0; roll < 6000; roll++) {
    const face = nextInteger(stream, 1, 6);
    counts.set(face, (counts.get(face) ?? 0) + 1);
  }
  expect([...counts.keys()].sort()).toEqual([1, 2, 3, 4, 5, 6]);
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(100);
});

import { expect, test } from 'vitest';
import { Clock } from '../../src/app/Clock';

test.each([24, 30, 60, 75, 120, 144])('ten seconds at %i Hz are 600 ticks', (rate) => {
  const clock = new Clock(false);
  let ticks = 0;
  for (let frame = 0; frame < rate * 10; frame++) {
    ticks += clock.advance(1000 / rate);
    expect(clock.blend).toBeGreaterThanOrEqual(0);
    expect(clock.blend).toBeLessThan(1);
  }
  expect(ticks).toBe(600);
});

test('rounded timestamps at 60 Hz give one tick every frame', () => {
  const clock = new Clock(false);
  const frames = Array.from({ length: 300 }, (_, frame) => [16.6, 16.7, 16.7][frame % 3]);
  expect(new Set(frames.map((ms) => clock.advance(ms)))).toEqual(new Set([1]));
});

test('a minute away is not caught up', () => {
  const clock = new Clock(false);
  expect(clock.advance(60_000)).toBe(12);
  expect(clock.advance(0)).toBe(0);
});

test('a stopped clock gives only what it is handed', () => {
  const clock = new Clock(true);
  expect(clock.advance(100)).toBe(0);
  clock.hand(500);
  expect(clock.advance(0)).toBe(500);
  expect(clock.advance(100)).toBe(0);
});

import { describe, expect, it } from 'vitest';
import { LONGEST_FRAME_MS } from '../../../src/app/Clock';
import { restAfter } from '../../../src/app/frames/frameDemand';

describe('resting', () => {
  it('never holds up play, and stops a still picture at once', () => {
    expect(restAfter('moving', 3_600_000)).toBe(0);
    expect(restAfter('still', 0)).toBe(Infinity);
  });

  it('lets effects finish under a dialog, and then stops', () => {
    expect([1500, 2500].map((ms) => restAfter('settling', ms))).toEqual([0, Infinity]);
  });

  it('slows a waiting board to a rate at which the clock loses no time, and in the end stops it', () => {
    expect(restAfter('waiting', 1500)).toBe(0);
    expect(restAfter('waiting', 5000)).toBeGreaterThan(50);
    expect(restAfter('waiting', 5000)).toBeLessThan(LONGEST_FRAME_MS / 2);
    expect(restAfter('waiting', 120_000)).toBe(Infinity);
  });
});

import { describe, expect, it } from 'vitest';
import { QualityController } from '../../../src/app/frames/QualityController';

const LOWEST = 4;
const AT_60_HZ = 1000 / 60;

/** A device on which a frame's work shrinks with the level, and lasts whole refreshes. */
function device(workMs, refreshMs = AT_60_HZ) {
  return (level) => Math.ceil((workMs * 0.64 ** level) / refreshMs) * refreshMs;
}

/** Gives each change of level, with its time in seconds. */
function play(qualityController, seconds, frameMsAt) {
  const changes = [];
  for (let ms = 0, frame = 0; ms < seconds * 1000; frame++) {
    const before = qualityController.level;
    const frameMs = frameMsAt(before, frame);
    qualityController.record(frameMs);
    ms += frameMs;
    if (qualityController.level !== before)
      changes.push({ at: ms / 1000, level: qualityController.level });
  }
  return changes;
}

describe('the governor', () => {
  it.each([60, 90, 144])('leaves a device that keeps up at %i Hz alone', (hertz) => {
    expect(play(new QualityController(LOWEST), 120, device(5, 1000 / hertz))).toEqual([]);
  });

  it('takes no notice of hitches, or of one bad second', () => {
    const hitching = (_, frame) => (frame % 40 === 0 ? 300 : AT_60_HZ);
    expect(play(new QualityController(LOWEST), 60, hitching)).toEqual([]);
    const stumbling = (_, frame) => (frame >= 180 && frame < 195 ? 50 : AT_60_HZ);
    expect(play(new QualityController(LOWEST), 60, stumbling)).toEqual([]);
  });

  it('steps down within seconds to the best level that keeps up, past one that gains nothing', () => {
    const changes = play(new QualityController(LOWEST), 10, device(32));
    expect(changes.map(({ level }) => level)).toEqual([1, 2]);
    expect(changes[1].at).toBeLessThan(3);
  });

  it('tries a level that has failed ever more rarely', () => {
    const changes = play(new QualityController(LOWEST), 3600, device(20));
    const climbs = changes.filter(({ level }) => level === 0).map(({ at }) => at);
    expect(climbs.length).toBeLessThanOrEqual(5);
    climbs.slice(1).forEach((at, index) => expect(at).toBeGreaterThan(climbs[index] * 3));
    expect(changes.at(-1).level).toBe(1);
  });

  it('climbs all the way back once the load is gone', () => {
    const qualityController = new QualityController(LOWEST);
    play(qualityController, 8, device(90));
    expect(qualityController.level).toBe(LOWEST);
    expect(play(qualityController, 60, device(5)).map(({ level }) => level)).toEqual([3, 2, 1, 0]);
  });

  it('goes back to the best for good on a 30 Hz display, where stepping down gains nothing', () => {
    const changes = play(new QualityController(LOWEST), 3600, device(5, 1000 / 30));
    expect(changes.at(-1).level).toBe(0);
    expect(changes.at(-1).at).toBeLessThan(6);
  });

  it('steps down on a 30 Hz display only as far as it gains', () => {
    const qualityController = new QualityController(LOWEST);
    play(qualityController, 12, device(45, 1000 / 30));
    expect(qualityController.level).toBe(1);
  });

  it('asks for 60 Hz again once the battery saver is off', () => {
    const qualityController = new QualityController(LOWEST);
    play(qualityController, 20, device(5, 1000 / 30));
    play(qualityController, 5, device(5));
    play(qualityController, 5, device(20));
    expect(qualityController.level).toBe(1);
  });

  it('stays at the lowest level on a device that needs it and is still slow', () => {
    const qualityController = new QualityController(LOWEST);
    play(qualityController, 14, device(250));
    expect(qualityController.level).toBe(LOWEST);
  });

  it('does not hunt when frame times are ragged', () => {
    const ragged = (level, frame) => 24 * 0.8 ** level * (1 + 0.3 * Math.sin(frame / 7));
    const late = play(new QualityController(LOWEST), 1200, ragged).filter(({ at }) => at > 300);
    expect(late.length).toBeLessThanOrEqual(2);
  });
});

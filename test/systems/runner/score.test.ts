import { describe, expect, it } from 'vitest';
import { multiplierOf } from '../../../src/systems/runner/score';
import { roadWith } from './road';

describe('the multiplier', () => {
  it('counts a late dodge as one near miss, and an early one as none', () => {
    const dodge = (ticks) => roadWith(`.\n#\n.`).runTo(0, ticks).give('left').runTo(4);
    expect(dodge(10).told('nearMiss', 'stumble')).toEqual(['nearMiss pillar']);
    expect(dodge(30).told('nearMiss', 'stumble')).toEqual([]);
  });

  it('counts one near miss for a hazard that rolls on past the hero', () => {
    const road = roadWith(`.\nL\n.`).runTo(0, 10).give('left').runTo(4);
    expect(road.told('nearMiss', 'stumble')).toEqual(['nearMiss log']);
  });

  it('rises a step for two near misses', () => {
    const road = roadWith(`. . . #\n# . . .\n. . . .`);
    expect(road.runTo(0, 10).give('left').runTo(2).told('multiplier')).toEqual([]);
    expect(road.runTo(3, 10).give('right').runTo(5).told('multiplier')).toEqual(['multiplier 2']);
  });

  it('rises with strikes to 8 and no further, and then fades', () => {
    const road = roadWith(['. . ', 'z . ', '. . '].map((lane) => lane.repeat(10)).join('\n'));
    for (let column = 0; column < 20; column += 2) road.runTo(column, 12).give('strike');
    expect(multiplierOf(road.run.score)).toBe(8);
    expect(road.wait(500).told('multiplier').slice(-2)).toEqual(['multiplier 8', 'multiplier 7']);
  });

  it('is lost on a stumble', () => {
    const road = roadWith(`. . .\nz . ^\n. . .`).runTo(0, 12).give('strike').runTo(4);
    expect(road.told('multiplier')).toEqual(['multiplier 2', 'multiplier 1']);
  });

  it('multiplies distance and gems', () => {
    const { run } = roadWith(`. .\no o\n. .`).runTo(3);
    expect(run.score.gems).toBe(4);
    expect(run.score.points).toBeCloseTo(run.distance + 20);

    const doubled = roadWith(`. .\no o\n. .`);
    doubled.run.score.flair = 300;
    expect(doubled.runTo(3).run.score.points).toBeCloseTo(run.score.points * 2);
  });
});

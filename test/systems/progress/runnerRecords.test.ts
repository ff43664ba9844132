import { describe, expect, it } from 'vitest';
import { CONTENT_VERSION } from '../../../src/systems/catalog/version';
import {
  bestRunOn,
  createRunnerRecords,
  keepGhost,
  noteRun,
} from '../../../src/systems/progress/runnerRecords';
import { createRun } from '../../../src/systems/runner/run';

const runOn = (seed, points, rules = CONTENT_VERSION) => ({
  seed,
  rules,
  points,
  metres: 1,
  inputs: '',
});

it('keeps the best distance and the best score, each from whichever run set it', () => {
  const records = createRunnerRecords();
  for (const [distance, points] of [
    [900, 1000],
    [300, 2000],
    [100, 100],
  ]) {
    const run = createRun('a');
    run.distance = distance;
    run.score.points = points;
    noteRun(records, run, 0);
  }
  expect(records).toMatchObject({ bestDistance: 900, bestPoints: 2000 });
});

describe('kept ghosts', () => {
  it('are the best on each of the twenty seeds played last', () => {
    const records = createRunnerRecords();
    keepGhost(records, runOn('daily', 900));
    for (let seed = 0; seed < 30; seed++) {
      keepGhost(records, runOn(`${seed}`, 10));
      keepGhost(records, runOn('daily', 100));
    }
    expect(records.ghosts).toHaveLength(20);
    expect(bestRunOn(records, 'daily', CONTENT_VERSION).points).toBe(900);
    expect(bestRunOn(records, '0', CONTENT_VERSION)).toBeUndefined();
  });

  it('are kept apart by version, since a seed is another track in each', () => {
    const records = createRunnerRecords();
    records.ghosts = [runOn('a', 900, CONTENT_VERSION + 1)];
    expect(bestRunOn(records, 'a', CONTENT_VERSION)).toBeUndefined();
    keepGhost(records, runOn('a', 5));
    expect(records.ghosts).toEqual([runOn('a', 5), runOn('a', 900, CONTENT_VERSION + 1)]);
  });
});

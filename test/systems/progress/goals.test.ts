import { expect, test } from 'vitest';
import { activeGoals, ALL_GOALS, countOf, noteDeeds } from '../../../src/systems/progress/goals';
import { GOAL_SERIES } from '../../../src/systems/progress/goalSeries';
import { createSave } from '../../../src/systems/progress/save';
import { gemsInHand } from '../../../src/systems/progress/shop';
import { goalWords } from '../../../src/ui/wording/progress';

const ids = (goals) => goals.map(({ id }) => id);

test('there are at least 45 goals, each with its own id and its own words', () => {
  const lines = ALL_GOALS.map(goalWords);
  expect(ALL_GOALS.length).toBeGreaterThanOrEqual(45);
  expect(new Set(ids(ALL_GOALS)).size).toBe(ALL_GOALS.length);
  expect(new Set(lines.filter(Boolean)).size).toBe(ALL_GOALS.length);
});

test('three are active until fewer are left, in whatever order they are done', () => {
  for (const pick of [0, 1, 2]) {
    const { journal } = createSave();
    for (let left = ALL_GOALS.length; left > 0; left--) {
      const active = activeGoals(journal);
      expect(active).toHaveLength(Math.min(3, left));
      journal.goalsDone.push(active[pick % active.length].id);
    }
  }
});

test('a goal pays once, and the next counts only what is done after it is set', () => {
  const save = createSave();
  expect(ids(noteDeeds(save, { farthest: 260, jumps: 40 }))).toEqual(['farthest-250']);
  expect(ids(noteDeeds(save, { farthest: 300, jumps: 14 }))).toEqual([]);
  expect(gemsInHand(save)).toBe(50);
  expect(ids(noteDeeds(save, { jumps: 1 }))).toEqual(['jumps-15']);
  expect(save.journal.deeds).toEqual({ farthest: 300, jumps: 55 });
});

test('a one-run goal is not reached by adding runs together', () => {
  const save = createSave();
  noteDeeds(save, { farthest: 200 });
  noteDeeds(save, { farthest: 150 });
  expect(countOf(save, GOAL_SERIES.road[0])).toBe(200);
});

test('a goal that the save already meets is done as soon as it is set', () => {
  const save = createSave();
  save.purchases.road.magnet = 1;
  expect(ids(noteDeeds(save, { zombies: 3 }))).toEqual(['zombies-3', 'upgradesBought-1']);
});

import { expect, test } from 'vitest';
import { budgetsFor, isOverspent, MEGABYTE, type Cost } from '../../../tools/art/pipeline/budgets';

function overspent(...costs: Partial<Cost>[]): string[] {
  const free: Cost = { name: 'atlas', frames: 0, bytes: 0, textureBytes: 0 };
  return budgetsFor(costs.map((cost) => ({ ...free, ...cost })))
    .filter(isOverspent)
    .map((budget) => budget.name);
}

test('an atlas may use its whole frame budget, and no more', () => {
  expect(overspent({ frames: 120, frameBudget: 120 })).toEqual([]);
  expect(overspent({ frames: 121, frameBudget: 120 })).toEqual(['atlas frames']);
});

test('a download adds up only the atlases that it waits for', () => {
  const early: Partial<Cost> = { bytes: 2 * MEGABYTE, openings: ['mission'] };
  expect(overspent(early, { bytes: 2 * MEGABYTE })).toEqual([]);
  expect(overspent(early, early)).toEqual(['mission download bytes']);
});

test('the download counts every atlas, and texture memory those of one mode', () => {
  const large: Partial<Cost> = { bytes: 10 * MEGABYTE, textureBytes: 100 * MEGABYTE };
  expect(overspent(large)).toEqual([]);
  expect(overspent(large, large)).toEqual(['bytes in all', 'tactics texture bytes']);
  expect(overspent(large, { ...large, name: 'runCast' })).toEqual(['bytes in all']);
});

test('of atlases that a mission picks one from, the largest counts toward texture memory', () => {
  const boss = (megabytes: number): Partial<Cost> => ({
    oneOf: 'boss',
    textureBytes: megabytes * MEGABYTE,
  });
  const rest: Partial<Cost> = { textureBytes: 100 * MEGABYTE };
  expect(overspent(rest, boss(60), boss(50))).toEqual([]);
  expect(overspent(rest, boss(10), boss(61), boss(10))).toEqual(['tactics texture bytes']);
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createSave, decodeSave, encodeSave } from '../../../src/systems/progress/save';
import { recordVictory } from '../../../src/systems/progress/tacticsRecords';

const FROZEN = readFileSync('test/fixtures/save-1.json', 'utf8');

test('a version 1 save opens whole', () => {
  expect(decodeSave(FROZEN)).toMatchObject({ kind: 'save', save: JSON.parse(FROZEN) });
});

test('a save cut off anywhere is damaged, never half read', () => {
  const text = FROZEN.trim();
  const kinds = new Set(Array.from(text, (_, length) => decodeSave(text.slice(0, length)).kind));
  expect([...kinds]).toEqual(['damaged']);
});

test('a save that could not be read back is never written', () => {
  const save = createSave();
  save.tactics.gems = NaN;
  expect(() => encodeSave(save)).toThrow();
});

test('a victory is kept once for each island and difficulty, at its best', () => {
  const { tactics } = createSave();
  for (const [difficulty, keepPercent] of [
    ['easy', 40],
    ['easy', 90],
    ['easy', 60],
    ['hard', 10],
  ]) {
    recordVictory(tactics, { map: 'first-light', difficulty, keepPercent });
  }
  expect(tactics.victories.map(({ keepPercent }) => keepPercent)).toEqual([90, 10]);
});

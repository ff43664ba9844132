import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { migrate } from '../../../src/systems/progress/migrations';
import { unpackBattle } from '../../../src/systems/progress/packedBattle';
import {
  createSave,
  decodeSave,
  encodeSave,
  SAVE_VERSION,
} from '../../../src/systems/progress/save';
import { END_TURN, order, run } from '../tactics/boards';

const FROZEN = readFileSync('test/fixtures/save-1.json', 'utf8');

test('a version 1 save opens whole', () => {
  const { haul, purchases, ...rest } = JSON.parse(FROZEN);
  const road = { magnetTime: 2, shieldTime: 0, doubleTime: 0, flair: 0, headStart: 0 };
  expect(decodeSave(FROZEN).save).toMatchObject({
    ...rest,
    version: SAVE_VERSION,
    hauls: [haul],
    purchases: { ...purchases, road },
  });
});

test('a version 2 save opens whole, with its mornings, its undoable loss and its result', () => {
  const text = readFileSync('test/fixtures/save-2.json', 'utf8');
  const { save } = decodeSave(text);
  expect(save).toMatchObject({ ...JSON.parse(text), version: SAVE_VERSION });
  const outline = (state) => {
    const { battle, undoPoints } = unpackBattle(state);
    return `${battle.phase} ${battle.day}, ${undoPoints.length} to undo`;
  };
  const [lost, night] = save.battles;
  expect([lost, night, night.morning, save.finished[0]].map(({ state }) => outline(state))).toEqual(
    ['lost 1, 1 to undo', 'night 2, 1 to undo', 'day 2, 0 to undo', 'won 2, 0 to undo'],
  );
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

test('the battles in a version 1 save go on', () => {
  const [night, day] = decodeSave(FROZEN).save.battles.map(
    ({ state }) => unpackBattle(state).battle,
  );
  const { gathered } = day.tally;
  run(day, 900);
  expect(day.tally.gathered).toBeGreaterThan(gathered);
  run(night, 300);
  order(night, END_TURN);
  run(night, 1500);
  expect(night.round).toBe(3);
});

test('every version up to this one has a frozen fixture that opens', () => {
  for (let version = 1; version <= SAVE_VERSION; version++)
    expect(decodeSave(readFileSync(`test/fixtures/save-${version}.json`, 'utf8')).kind).toBe(
      'save',
    );
});

test('a save goes through each later migration, once and in order', () => {
  const steps = ['to2', 'to3', 'to4'].map((name) => (old) => ({ log: [...old.log, name] }));
  expect(migrate({ version: 2, log: [] }, steps)).toEqual({ version: 4, log: ['to3', 'to4'] });
});

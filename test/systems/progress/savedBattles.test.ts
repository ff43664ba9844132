import { expect, test } from 'vitest';
import { createSave, decodeSave, encodeSave } from '../../../src/systems/progress/save';
import { keepBattle } from '../../../src/systems/progress/savedBattles';

const battle = (id, revision = 1) => ({
  id,
  revision,
  route: {},
  name: 'Test',
  day: 1,
  isNight: false,
  state: 'abc',
});

test('the five battles last played are kept, the latest first', () => {
  const save = createSave();
  for (const id of 'abcde') keepBattle(save, battle(id));
  keepBattle(save, battle('a', 2));
  keepBattle(save, battle('f'));
  expect(save.battles.map(({ id }) => id).join('')).toBe('faedc');
});

test('a changed letter in a battle’s state makes the save damaged', () => {
  const save = createSave();
  keepBattle(save, battle('a'));
  const text = encodeSave(save);
  const kinds = [text, text.replace('abc', 'abd')].map((stored) => decodeSave(stored).kind);
  expect(kinds).toEqual(['save', 'damaged']);
});

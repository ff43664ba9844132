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

const idsIn = ({ battles }) => battles.map(({ id }) => id).join('');
const glance = (id, map) => ({ ...battle(id), route: { map }, isGlance: true });

test('every played battle is kept, the latest first', () => {
  const save = createSave();
  for (const id of 'abcdefg') keepBattle(save, battle(id));
  keepBattle(save, battle('a', 2));
  expect(idsIn(save)).toBe('agfedcb');
});

test('glances come after what was played, and push out only each other', () => {
  const save = createSave();
  keepBattle(save, battle('a'));
  for (const id of '123456') keepBattle(save, glance(id, id));
  expect(idsIn(save)).toBe('a654');
  keepBattle(save, { ...battle('b'), route: { map: '5' } });
  expect(idsIn(save)).toBe('ba64');
});

test.each([
  ['a changed letter in its state', 'abc', 'abd'],
  ['a changed letter in its morning', 'dawn', 'down'],
  ['a field of the wrong type', '"revision":7', '"revision":"7"'],
])('%s costs only that battle', (_, sound, damaged) => {
  const save = createSave();
  save.tactics.gems = 12;
  keepBattle(save, { ...battle('a', 7), morning: { day: 2, state: 'dawn' } });
  keepBattle(save, { ...battle('b'), state: 'xyz' });
  const read = decodeSave(encodeSave(save).replace(sound, damaged));
  expect([idsIn(read.save), read.save.tactics.gems]).toEqual(['b', 12]);
  expect(read.damagedBattles).toMatchObject([{ id: 'a' }]);
});

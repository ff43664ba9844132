import { expect, test } from 'vitest';
import { tradeOf } from '../../../src/ui/campaign/describeArmour';

test('an armour says what it gains and gives up against mail', () => {
  expect(tradeOf('knight', 'tunic')).toBe(
    'Tunic: abilities ready a round sooner, but 3 less health.',
  );
  expect(tradeOf('knight', 'plate')).toBe('Plate: 6 more health, but 2 fewer cells a turn.');
});

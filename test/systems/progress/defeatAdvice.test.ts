import { expect, test } from 'vitest';
import { adviceAfter } from '../../../src/systems/progress/defeatAdvice';

const RICH = { wood: 200, stone: 100 };

test.each([
  ['keep', RICH, ['tower'], 'spend'],
  ['keep', { wood: 200, stone: 1 }, ['tower'], 'keep'],
  ['keep', RICH, ['wall', 'catapult'], 'spend'],
  ['beacon', RICH, ['wall'], 'beacon'],
  ['late', RICH, ['tower'], 'late'],
  [null, RICH, ['tower'], undefined],
])(
  'a defeat of %s with %o and %o to build gets the advice %s',
  (defeat, stock, buildable, advice) => {
    expect(adviceAfter({ defeat, stock, buildable, effects: [], enemies: [] })).toBe(advice);
  },
);

test('a keep that fell to diggers is told so', () => {
  const enemies = ['digger', 'digger', 'shambler'].map((kind) => ({ kind, effects: [] }));
  const battle = {
    defeat: 'keep',
    stock: { wood: 0, stone: 0 },
    buildable: ['tower'],
    effects: [],
  };
  expect(adviceAfter({ ...battle, enemies })).toBe('diggers');
  expect(adviceAfter({ ...battle, enemies: enemies.slice(1) })).toBe('keep');
});

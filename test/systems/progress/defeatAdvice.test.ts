import { expect, test } from 'vitest';
import { adviceAfter } from '../../../src/systems/progress/defeatAdvice';

const RICH = { wood: 200, stone: 100 };

test.each([
  ['keep', RICH, ['tower'], 'spend'],
  ['keep', { wood: 200, stone: 1 }, ['tower'], 'keep'],
  ['beacon', RICH, ['wall'], 'beacon'],
  ['late', RICH, ['tower'], 'late'],
  [null, RICH, ['tower'], undefined],
])(
  'a defeat of %s with %o and %o to build gets the advice %s',
  (defeat, stock, buildable, advice) => {
    expect(adviceAfter({ defeat, stock, buildable, effects: [] })).toBe(advice);
  },
);

import { expect, it } from 'vitest';
import { coverageOf } from '../../tools/bench/browser/coverage';

const square = (x, y, side) => [x, y, x + side, y, x + side, y + side, x, y + side];

it('credits a frame only with the quads, and the parts of them, that are on the screen', () => {
  const corners = [...square(-50, -50, 100), ...square(-10, -10, 500), ...square(200, 0, 50)];
  expect(coverageOf(corners, { width: 100, height: 100 })).toEqual({ sprites: 2, coverage: 1.25 });
});

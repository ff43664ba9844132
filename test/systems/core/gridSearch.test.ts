import { expect, test } from 'vitest';
import { STEPS } from '../../../src/systems/core/compass';
import { findPath } from '../../../src/systems/core/gridSearch';
import { hashText, noiseAt } from '../../../src/systems/core/random';
import { gamePathfinder } from '../../../tools/bench/pathfinders';
import { isOptimal, leastCost } from '../../../tools/bench/referee';

const [WIDTH, HEIGHT] = [23, 17];
const SEEDS = Array.from({ length: 200 }, (_, seed) => seed);

/** Walls, rough ground and open edges, with two open cells to go between. */
function puzzle(seed) {
  const factors = Uint8Array.from({ length: WIDTH * HEIGHT }, (_, cell) => {
    const chance = noiseAt(cell, seed);
    return chance < 0.2 ? 0 : chance < 0.35 ? 2 : 1;
  });
  const [start, goal] = [1, 2].map((salt) => {
    const cell = Math.floor(noiseAt(seed, 0, salt) * factors.length);
    factors[cell] = 1;
    return { x: cell % WIDTH, y: Math.floor(cell / WIDTH), cell };
  });
  return { terrain: { width: WIDTH, height: HEIGHT, factors }, start, goal };
}

test('a path is legal and the cheapest, and is missing only where there is none', () => {
  for (const { terrain, start, goal } of SEEDS.map(puzzle)) {
    const cost = leastCost(terrain, start, goal);
    const cells = gamePathfinder(terrain)(start, goal);
    if (cost === Infinity) expect(cells).toBeUndefined();
    else expect(isOptimal(terrain, { start, goal, cost }, cells)).toBe(true);
  }
});

test('the benchmark’s referee refuses a cut corner, a leap, a detour and a path that stops short', () => {
  const terrain = { width: 3, height: 2, factors: Uint8Array.of(1, 1, 1, 0, 1, 1) };
  const judge = (cost, cells) =>
    isOptimal(terrain, { start: { x: 0, y: 0 }, goal: { x: 1, y: 1 }, cost }, cells);
  expect(judge(2, [1, 4])).toBe(true);
  const bad = [judge(Math.SQRT2, [4]), judge(3, [5, 4]), judge(2, [1, 2, 4]), judge(1, [1])];
  expect(bad).toEqual([false, false, false, false]);
});

test('ties keep their order, because the campaign’s balance rests on it', () => {
  const paths = SEEDS.map(puzzle).flatMap(({ terrain: { factors }, start, goal }) => {
    const grid = {
      width: WIDTH,
      height: HEIGHT,
      stepCost: (_, to, direction) =>
        (factors[to] || Infinity) * (STEPS[direction].x && STEPS[direction].y ? 3 : 2),
    };
    const estimate = (cell) =>
      2 * Math.max(Math.abs((cell % WIDTH) - goal.x), Math.abs(Math.floor(cell / WIDTH) - goal.y));
    return [undefined, estimate].map((guess) =>
      findPath(grid, start.cell, (cell) => cell === goal.cell, guess),
    );
  });
  expect(hashText(JSON.stringify(paths))).toBe(2246307158);
});

// The map and scenario formats of the Moving AI Lab's grid benchmarks.
import type { Point } from '../../src/systems/core/point';

/** What entering each cell multiplies a step's length by, row by row: 0 where it is blocked. */
export interface Terrain {
  readonly width: number;
  readonly height: number;
  readonly factors: Uint8Array;
}

export interface Scenario {
  readonly start: Point;
  readonly goal: Point;
  /** The least cost, with √2 diagonals and no cutting of corners. */
  readonly cost: number;
}

const OPEN_SIGNS = '.GS';

export function readTerrain(file: string, text: string): Terrain {
  const [, height, width, drawing] = /height (\d+)\s+width (\d+)\s+map\s+(.*)/s.exec(text) ?? [];
  const signs = drawing?.replace(/\s/g, '');
  if (signs?.length !== Number(width) * Number(height)) {
    throw new Error(`${file} is not a map with a height, a width and that many cells.`);
  }
  const factors = Uint8Array.from(signs, (sign) => Number(OPEN_SIGNS.includes(sign)));
  return { width: Number(width), height: Number(height), factors };
}

export function readScenarios(file: string, text: string, terrain: Terrain): Scenario[] {
  const isOpen = ({ x, y }: Point): boolean =>
    x >= 0 && x < terrain.width && Boolean(terrain.factors[y * terrain.width + x]);
  const scenarios = text.split('\n').flatMap((line, index) => {
    if (/^\s*(version|$)/.test(line)) return [];
    const numbers = line.trim().split(/\s+/).slice(-5).map(Number);
    const [x = NaN, y = NaN, goalX = NaN, goalY = NaN, cost = NaN] = numbers;
    const scenario = { start: { x, y }, goal: { x: goalX, y: goalY }, cost };
    if (isOpen(scenario.start) && isOpen(scenario.goal) && cost >= 0) return [scenario];
    throw new Error(`${file}, line ${index + 1}, does not end with two open cells and a length.`);
  });
  if (scenarios.length === 0) throw new Error(`${file} has no scenarios.`);
  return scenarios;
}

import { itemAt, sumOf } from '../../../src/systems/core/lists';
import { pointBetween, type Point } from '../../../src/systems/core/point';

/** The part of a polygon where `inside` is positive. */
function clipped(polygon: readonly Point[], inside: (point: Point) => number): Point[] {
  return polygon.flatMap((from, index) => {
    const to = itemAt(polygon, (index + 1) % polygon.length);
    const [here, there] = [inside(from), inside(to)];
    const crossing = here > 0 === there > 0 ? [] : pointBetween(from, to, here / (here - there));
    return [here > 0 ? from : [], crossing].flat();
  });
}

function areaOf(polygon: readonly Point[]): number {
  const doubled = polygon.reduce((sum, from, index) => {
    const to = itemAt(polygon, (index + 1) % polygon.length);
    return sum + from.x * to.y - to.x * from.y;
  }, 0);
  return Math.abs(doubled) / 2;
}

/** How many quads show, and how many screens they fill. What lies off the screen earns nothing. */
export function coverageOf(
  corners: readonly number[],
  { width, height }: { width: number; height: number },
): { sprites: number; coverage: number } {
  const edges: ((point: Point) => number)[] = [
    ({ x }) => x,
    ({ y }) => y,
    ({ x }) => width - x,
    ({ y }) => height - y,
  ];
  const areas = Array.from({ length: corners.length / 8 }, (_, quad) => {
    const polygon = [0, 2, 4, 6].map((at) => ({
      x: itemAt(corners, quad * 8 + at),
      y: itemAt(corners, quad * 8 + at + 1),
    }));
    return areaOf(edges.reduce(clipped, polygon));
  }).filter((area) => area > 0);
  return { sprites: areas.length, coverage: sumOf(areas, (area) => area) / (width * height) };
}

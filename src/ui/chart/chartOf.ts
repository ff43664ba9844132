import type { Region } from '../../systems/catalog/regions';
import type { Point } from '../../systems/core/point';
import type { Mission } from '../../systems/tactics/mission';
import { edgeHeight, pointOf, type Cell } from '../../systems/tactics/terrain/board';

/** A polygon, as SVG takes it. */
interface Shape {
  readonly points: string;
  readonly fill: string;
}

export interface Chart {
  readonly viewBox: string;
  /** From the back to the front. */
  readonly shapes: readonly Shape[];
}

/** Hue, saturation and lightness. */
type Ink = readonly [number, number, number];

const INKS: Record<Region, Record<'grass' | 'face' | 'tree', Ink>> = {
  meadow: { grass: [92, 58, 45], face: [30, 48, 50], tree: [140, 55, 30] },
  canyon: { grass: [30, 78, 56], face: [12, 58, 50], tree: [110, 38, 36] },
  frost: { grass: [208, 60, 80], face: [225, 30, 58], tree: [178, 45, 33] },
};
const SAND: Ink = [46, 90, 82];
const ROAD: Ink = [38, 70, 72];
const STONE: Ink = [260, 10, 78];
const ROOF: Ink = [216, 78, 55];
const DANGER: Ink = [2, 85, 58];
/** How far one level lifts a cell, where a cell is two wide and one deep. */
const RISE = 0.55;

const paint = ([hue, saturation, lightness]: Ink, lighter = 0): string =>
  `hsl(${hue},${saturation}%,${lightness + lighter}%)`;

/** Where a place on the board, at a height, lies on its chart. */
export function chartPoint(x: number, y: number, z: number): Point {
  return { x: x - y, y: (x + y) / 2 - z * RISE };
}

function polygon(fill: string, corners: readonly (readonly [number, number, number])[]): Shape {
  const points = corners
    .map((corner) => chartPoint(...corner))
    .map(({ x, y }) => `${x},${y.toFixed(2)}`);
  return { fill, points: points.join(' ') };
}

function cellShapes(cell: Cell, { x, y }: Point, region: Region): Shape[] {
  const corner = (dx: number, dy: number): [number, number, number] => [
    x + dx / 2,
    y + dy / 2,
    edgeHeight(cell, dx > 0 ? 0 : 2) + edgeHeight(cell, dy > 0 ? 1 : 3) - cell.height,
  ];
  const foot = (dx: number, dy: number): [number, number, number] => [x + dx / 2, y + dy / 2, 0];
  const { grass, face } = INKS[region];
  const top =
    cell.ground === 'sand' || cell.ground === 'road'
      ? paint(cell.ground === 'sand' ? SAND : ROAD, cell.ramp === null ? 0 : -8)
      : paint(grass, cell.level * 3.5 - (cell.ground === 'rough' ? 7 : 0));
  return [
    polygon(paint(face), [corner(-1, 1), corner(1, 1), foot(1, 1), foot(-1, 1)]),
    polygon(paint(face, -14), [corner(1, 1), corner(1, -1), foot(1, -1), foot(1, 1)]),
    polygon(top, [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)]),
  ];
}

/** A pyramid on a cell: a tree, a rock, or a roof. Upside down, it is a pointer. */
function peak(ink: Ink, { x, y }: Point, z: number, half: number, tall: number): Shape[] {
  const side = (across: number): [number, number, number][] => [
    [x + across * half, y - across * half, z],
    [x + half, y + half, z],
    [x, y, z + tall],
  ];
  return [polygon(paint(ink, 6), side(-1)), polygon(paint(ink, -5), side(1))];
}

/** An island in a few flat colours, as the opening view sees it. */
export function chartOf({ board, region, deposits, buildings, landings }: Mission): Chart {
  const layers = board.cells.flatMap((cell, index) => {
    if (cell.ground === 'water') return [];
    const at = pointOf(board, index);
    const isHere = ({ x, y }: Point): boolean => x === at.x && y === at.y;
    const nearness = at.x + at.y;
    const deposit = deposits.find(isHere)?.kind;
    const z = cell.height;
    const shapes = [
      ...cellShapes(cell, at, region),
      ...(deposit === 'tree' ? peak(INKS[region].tree, at, z + 0.2, 0.34, 3.2) : []),
      ...(deposit === 'rock' ? peak(STONE, at, z, 0.36, 1.2) : []),
    ];
    const tall = [
      ...(buildings.some(isHere) ? peak(STONE, at, z, 1.2, 6) : []),
      ...(buildings.some(isHere) ? peak(ROOF, at, z + 2.6, 0.95, 4) : []),
      ...(landings.some(isHere) ? peak(DANGER, at, z + 4, 0.5, -4) : []),
    ];
    return [
      { nearness, shapes },
      { nearness: nearness + 2.5, shapes: tall },
    ];
  });
  const side = board.width;
  return {
    viewBox: `${-side * 0.85} -2.5 ${side * 1.7} ${side - 1}`,
    shapes: layers.sort((a, b) => a.nearness - b.nearness).flatMap(({ shapes }) => shapes),
  };
}

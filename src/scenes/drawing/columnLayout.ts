import { leastBy, sumOf } from '../../systems/core/lists';
import type { Point } from '../../systems/core/point';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A page's top-left corner, on one of a layout's textures. */
export interface PageSpot extends Point {
  readonly texture: number;
}

/** Pages are stacked in it from the top. Its `y` is where the free part begins. */
interface Column extends PageSpot {
  readonly width: number;
}

export interface ColumnLayout<Page> {
  readonly textures: readonly Size[];
  readonly spots: ReadonlyMap<Page, PageSpot>;
  /** What those pages leave free. */
  readonly columns: readonly Column[];
}

const HEIGHT_STEP = 32;
const BYTES_PER_PIXEL = 4;

export function bytesOf(sizes: Iterable<Size>): number {
  return sumOf(sizes, ({ width, height }) => width * height * BYTES_PER_PIXEL);
}

function largestFirst<Page extends Size>(pages: readonly Page[]): Page[] {
  return [...pages].sort((a, b) => b.width - a.width || b.height - a.height);
}

/** Puts a page in the first column that has room, if any has. */
function stack(columns: Column[], height: number, page: Size): PageSpot | undefined {
  const index = columns.findIndex(
    ({ width, y }) => width >= page.width && y + page.height <= height,
  );
  const column = columns[index];
  if (column) columns[index] = { ...column, y: column.y + page.height };
  return column;
}

function layOutAtHeight<Page extends Size>(
  fixed: readonly Page[],
  shifts: readonly (readonly Page[])[],
  height: number,
  longestSide: number,
): ColumnLayout<Page> {
  const textures: Size[] = [];
  const addColumn = (width: number): Column => {
    const hasRoom = (textures.at(-1)?.width ?? Infinity) + width <= longestSide;
    const x = hasRoom ? (textures.pop()?.width ?? 0) : 0;
    return { texture: textures.push({ width: x + width, height }) - 1, x, y: 0, width };
  };

  const columns: Column[] = [];
  const spots = new Map<Page, PageSpot>();
  for (const page of fixed) {
    let spot = stack(columns, height, page);
    if (!spot) {
      const column = (spot = addColumn(page.width));
      columns.push({ ...column, y: page.height });
    }
    spots.set(page, spot);
  }
  for (const shift of shifts) {
    const filled = [...columns];
    for (const page of shift) {
      if (stack(filled, height, page)) continue;
      const column = addColumn(page.width);
      columns.push(column);
      filled.push({ ...column, y: page.height });
    }
  }
  return { textures, spots, columns };
}

/**
 * Stacks the `fixed` pages in columns, and leaves room for any one of the `shifts`. It takes as few
 * textures as the device's longest side allows, and then as few pixels as it can.
 */
export function layOutColumns<Page extends Size>(
  fixed: readonly Page[],
  shifts: readonly (readonly Page[])[],
  longestSide: number,
): ColumnLayout<Page> {
  const inOrder = largestFirst(fixed);
  const shiftsInOrder = shifts.map(largestFirst).sort((a, b) => bytesOf(b) - bytesOf(a));
  const tallest = Math.max(0, ...[fixed, ...shifts].flat().map(({ height }) => height));
  const at = (height: number): ColumnLayout<Page> =>
    layOutAtHeight(inOrder, shiftsInOrder, height, longestSide);
  const layouts: ColumnLayout<Page>[] = [];
  for (let height = tallest; height < longestSide; height += HEIGHT_STEP) layouts.push(at(height));
  layouts.push(at(longestSide));
  const fewest = Math.min(...layouts.map(({ textures }) => textures.length));
  const candidates = layouts.filter(({ textures }) => textures.length === fewest);
  return leastBy(candidates, ({ textures }) => bytesOf(textures)) ?? at(longestSide);
}

/** Places pages in the room that a layout left. All of a shift that it was made for will fit. */
export function placeShift<Page extends Size>(
  { textures, columns }: ColumnLayout<Page>,
  pages: readonly Page[],
): Map<Page, PageSpot> {
  const filled = [...columns];
  const spots = new Map<Page, PageSpot>();
  for (const page of largestFirst(pages)) {
    const spot = stack(filled, textures[0]?.height ?? 0, page);
    if (spot) spots.set(page, spot);
  }
  return spots;
}

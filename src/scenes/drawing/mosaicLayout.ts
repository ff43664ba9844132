import { leastBy, sumOf } from '../../systems/core/lists';
import type { Point } from '../../systems/core/point';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** One texture, and the pages that lie on it. */
export interface MosaicLayout<Page> extends Size {
  readonly places: readonly (Point & { readonly page: Page })[];
}

const heightOf = (column: readonly Size[]): number => sumOf(column, ({ height }) => height);

/** The fewest columns that are no taller than `tallest`, as level with each other as it can. */
function stack<Page extends Size>(pages: readonly Page[], tallest: number): Page[][] {
  const tallestFirst = [...pages].sort((a, b) => b.height - a.height);
  for (let count = Math.ceil(heightOf(pages) / tallest); count < pages.length; count++) {
    const columns = Array.from({ length: count }, (): Page[] => []);
    for (const page of tallestFirst) leastBy(columns, heightOf)?.push(page);
    if (columns.every((column) => heightOf(column) <= tallest)) return columns;
  }
  return pages.map((page) => [page]);
}

/**
 * Stacks pages in columns, on as few textures as the device's longest side allows.
 * The last texture is made `room` wider, if it can be.
 */
export function layOutMosaics<Page extends Size>(
  pages: readonly Page[],
  longestSide: number,
  room = 0,
): MosaicLayout<Page>[] {
  const layouts: MosaicLayout<Page>[] = [];
  for (const column of stack(pages, longestSide)) {
    const width = Math.max(...column.map((page) => page.width));
    const hasRoom = (layouts.at(-1)?.width ?? Infinity) + width <= longestSide;
    const { width: x = 0, height = 0, places = [] } = (hasRoom && layouts.pop()) || {};
    const added = column.map((page, row) => ({ page, x, y: heightOf(column.slice(0, row)) }));
    layouts.push({
      width: x + width,
      height: Math.max(height, heightOf(column)),
      places: [...places, ...added],
    });
  }
  const last = layouts.at(-1);
  if (!last || last.width + room > longestSide) return layouts;
  return [...layouts.slice(0, -1), { ...last, width: last.width + room }];
}

/** Where one more page would fit: against the right edge, under whatever is there. */
export function freePlaceOn(
  { width, height, places }: MosaicLayout<Size>,
  page: Size,
): Point | undefined {
  const x = width - page.width;
  const above = places.filter((place) => place.x + place.page.width > x);
  const y = Math.max(0, ...above.map((place) => place.y + place.page.height));
  return x >= 0 && y + page.height <= height ? { x, y } : undefined;
}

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

/** Stacks pages in columns, on as few textures as the device's longest side allows. */
export function layOutMosaics<Page extends Size>(
  pages: readonly Page[],
  longestSide: number,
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
  return layouts;
}

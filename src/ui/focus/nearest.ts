import { leastBy } from '../../systems/core/lists';

export type Direction = 'up' | 'down' | 'left' | 'right';

export type FocusBox = Pick<DOMRect, 'left' | 'top' | 'right' | 'bottom'>;

type Span = readonly [from: number, to: number];

/** How much worse a pixel to the side is than a pixel ahead. */
const SIDEWAYS_COST = 3;
/** Anything straight ahead beats anything that is not, within this many pixels. */
const OUT_OF_LINE_COST = 120;

function spansOf({ left, top, right, bottom }: FocusBox, direction: Direction): [Span, Span] {
  const ahead: Record<Direction, Span> = {
    up: [-bottom, -top],
    down: [top, bottom],
    left: [-right, -left],
    right: [left, right],
  };
  const isUpright = direction === 'up' || direction === 'down';
  return [ahead[direction], isUpright ? [left, right] : [top, bottom]];
}

const middleOf = ([from, to]: Span): number => (from + to) / 2;

/** Which of these a step in a direction leads to. */
export function nearestToward<Item>(
  direction: Direction,
  from: FocusBox,
  items: readonly Item[],
  boxOf: (item: Item) => FocusBox,
): Item | undefined {
  const [along, across] = spansOf(from, direction);
  return leastBy(items, (item) => {
    const [ahead, aside] = spansOf(boxOf(item), direction);
    if (ahead[0] < middleOf(along) || middleOf(ahead) < along[1]) return Infinity;
    const gap = Math.max(aside[0] - across[1], across[0] - aside[1]);
    const offLine = gap >= 0 ? OUT_OF_LINE_COST + SIDEWAYS_COST * gap : 0;
    return ahead[0] - along[1] + offLine + Math.abs(middleOf(aside) - middleOf(across)) / 20;
  });
}

import type { Point } from '../../core/point';
import type { Battle } from '../battle';
import { nearestCell } from '../movement/paths';
import { NO_REGION, regionAt } from '../terrain/regions';

/** How far a friend hops to get out of the way of a site, or back inside a closing wall. */
const HOP_CELLS = 3;

/** Where a friend hops to, if new sites have built over it or shut it out of the `home` regions. */
export function refugeOf(
  battle: Battle,
  friend: Point,
  home: ReadonlySet<number>,
  wasHome: boolean,
): Point | undefined {
  const isHome = (cell: Point): boolean => home.has(regionAt(battle.board, cell));
  const isOpen = (cell: Point): boolean => regionAt(battle.board, cell) !== NO_REGION;
  const builtOver = !isOpen(friend);
  if (isHome(friend) || !(builtOver || wasHome)) return undefined;
  return (
    nearestCell(battle, friend, isHome, HOP_CELLS) ??
    (builtOver ? nearestCell(battle, friend, isOpen) : undefined)
  );
}

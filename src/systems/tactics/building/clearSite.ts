import type { Point } from '../../core/point';
import type { Battle } from '../battle';
import { friendsOf } from '../lookup';
import { displace } from '../movement/body';
import { nearestCell } from '../movement/routes';
import { NO_REGION, regionAt } from '../terrain/regions';
import { homeRegions } from './placement';

/** How far a friend hops to get out of the way of a site, or back inside a closing wall. */
const HOP_CELLS = 3;

/** Makes a change to the board, then moves aside whoever it built over or shut out. */
export function makingWay(battle: Battle, change: () => void): void {
  const homeBefore = homeRegions(battle);
  const wereHome = friendsOf(battle).filter((friend) =>
    homeBefore.has(regionAt(battle.board, friend)),
  );
  change();
  const home = homeRegions(battle);
  const isHome = (cell: Point): boolean => home.has(regionAt(battle.board, cell));
  const isOpen = (cell: Point): boolean => regionAt(battle.board, cell) !== NO_REGION;

  for (const friend of friendsOf(battle)) {
    const builtOver = !isOpen(friend);
    if (isHome(friend) || !(builtOver || wereHome.includes(friend))) continue;
    const refuge =
      nearestCell(battle, friend, isHome, HOP_CELLS) ??
      (builtOver ? nearestCell(battle, friend, isOpen) : undefined);
    if (refuge) displace(friend, refuge);
  }
}

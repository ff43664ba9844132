import type { Battle } from '../battle';
import { friendsOf } from '../lookup';
import { displace } from '../movement/body';
import { regionAt } from '../terrain/regions';
import { homeRegions } from './placement';
import { refugeOf } from './refuge';

/** Makes a change to the board, then moves aside whoever it built over or shut out. */
export function makingWay(battle: Battle, change: () => void): void {
  const homeBefore = homeRegions(battle);
  const wereHome = friendsOf(battle).filter((friend) =>
    homeBefore.has(regionAt(battle.board, friend)),
  );
  change();
  const home = homeRegions(battle);
  for (const friend of friendsOf(battle)) {
    const refuge = refugeOf(battle, friend, home, wereHome.includes(friend));
    if (refuge) displace(friend, refuge);
  }
}

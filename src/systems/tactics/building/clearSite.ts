import type { Battle } from '../battle';
import { friendsOf } from '../lookup';
import { displace } from '../movement/body';
import { regionsOf } from '../terrain/regions';
import { refugesBetween } from './access';

/** Makes a change to the board, then moves aside whoever it built over or shut out. */
export function changeAndMoveFriendsClear(battle: Battle, change: () => void): void {
  const before = regionsOf(battle.board);
  change();
  const refugeOf = refugesBetween(battle, before, regionsOf(battle.board));
  for (const friend of friendsOf(battle)) {
    const refuge = refugeOf(friend);
    if (refuge) displace(friend, refuge);
  }
}

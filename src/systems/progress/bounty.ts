import type { Battle } from '../tactics/battle';

/** Set so that a minute at the fort pays about as well as one on the road. `docs/balance.md` has the figures. */
const GEMS_A_KILL = 50;

/** What a battle has earned so far. It pays for kills and not for nights, which could be called early. */
export function bountyOf({ tally, gems }: Battle): number {
  return gems + GEMS_A_KILL * (tally.slainByHeroes + tally.slainOtherwise);
}

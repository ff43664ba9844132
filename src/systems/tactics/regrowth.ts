import { removeItem } from '../core/lists';
import { samePoint } from '../core/point';
import { takeId, type Battle, type Deposit } from './battle';
import { homeRegions } from './building/access';
import { DEPOSITS } from './content/resources';
import { battleStats } from './effects/stats';
import type { Events } from './events';
import { cellOf, friendsOf } from './lookup';
import { cellAt, withCells } from './terrain/board';
import { cellsAround } from './terrain/range';
import { regionAt } from './terrain/regions';

/** Notes where a tree was felled, if it is to grow back. */
export function leaveStump(battle: Battle, deposit: Deposit): void {
  if (deposit.kind === 'tree' && battle.endlessSeed !== null && battleStats(battle).regrows)
    battle.stumps.push(cellOf(deposit));
}

/** The deepest in the wood come back first. One that would be in anyone's way waits for another dawn. */
export function regrowTrees(battle: Battle, events: Events): void {
  const occupants = [...friendsOf(battle), ...battle.enemies, ...battle.salvage];
  const homeCount = (state: Battle): number => {
    const home = homeRegions(state);
    return occupants.filter((at) => home.has(regionAt(state.board, at))).length;
  };

  for (const stump of battle.stumps.toReversed()) {
    const isInUse =
      occupants.some((at) => samePoint(at, stump)) ||
      cellsAround(battle.board, stump, 1).some(
        (cell) => cellAt(battle.board, cell).building !== null,
      );
    if (isInUse) continue;
    const board = withCells(battle.board, [stump], { deposit: battle.nextId, passage: 'none' });
    if (homeCount({ ...battle, board }) < homeCount(battle)) continue;

    const deposit: Deposit = {
      id: takeId(battle),
      kind: 'tree',
      ...stump,
      amount: DEPOSITS.tree.amount,
    };
    battle.board = board;
    battle.deposits.push(deposit);
    removeItem(battle.stumps, stump);
    events.push({ type: 'regrew', deposit });
  }
}

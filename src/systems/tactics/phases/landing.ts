import { removeItem } from '../../core/lists';
import type { Point } from '../../core/point';
import { ROUNDS_TO_DAWN } from '../aims';
import type { Battle } from '../battle';
import { flowFieldsOf } from '../combat/hordePaths';
import type { Events } from '../events';
import { hordeOf, isEmptyCell } from '../lookup';
import type { Arrival } from '../mission';
import { nearestCell } from '../movement/paths';
import { addEnemy } from '../spawn';
import { regionAt } from '../terrain/regions';

function waveTonight(battle: Battle): Arrival[] {
  return battle.waves[battle.day - 1] ?? [];
}

/** Those whose round has come, and who are not yet ashore. */
export function dueArrivals(battle: Battle): Arrival[] {
  return waveTonight(battle).filter(({ round }) => round <= battle.round);
}

/** Lands those that are due. One that finds no room waits in its boat for the next round. */
export function landArrivals(battle: Battle, events: Events): void {
  const { board, landings } = battle;
  const approach = flowFieldsOf(battle);
  const busyRegions = new Set(hordeOf(battle).map((enemy) => regionAt(board, enemy)));
  const fullRegions = new Set<number>();

  for (const arrival of dueArrivals(battle)) {
    const landing = landings[arrival.landing];
    const region = landing && regionAt(board, landing);
    if (!landing || region === undefined || fullRegions.has(region)) continue;
    let at = nearestCell(
      battle,
      landing,
      (cell) => regionAt(board, cell) === region && isEmptyCell(battle, cell),
    );
    if (at) {
      busyRegions.add(region);
    } else if (!busyRegions.has(region)) {
      // Nobody there will move on and make room, as when a nest fills its crag.
      const hasWayIn = (cell: Point): boolean => approach(arrival).costFrom(cell) < Infinity;
      at = nearestCell(battle, landing, (cell) => isEmptyCell(battle, cell) && hasWayIn(cell));
    }
    if (!at) {
      if (busyRegions.has(region)) fullRegions.add(region);
      continue;
    }
    removeItem(waveTonight(battle), arrival);
    events.push({ type: 'landed', enemy: addEnemy(battle, arrival.kind, at, arrival.landing) });
  }

  // With nobody ashore to make room they would wait for ever, and the last night has no dawn.
  if (battle.round > ROUNDS_TO_DAWN && hordeOf(battle).length === 0)
    for (const arrival of dueArrivals(battle)) removeItem(waveTonight(battle), arrival);
}

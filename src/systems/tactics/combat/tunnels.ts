import { leastBy } from '../../core/lists';
import { samePoint, type Point } from '../../core/point';
import type { Battle } from '../battle';
import { doorsteps, nearestPart } from '../building/footprint';
import { baseEnemyStats } from '../effects/stats';
import type { Events } from '../events';
import { cellOf, vitalBuildings, waveTonight } from '../lookup';
import { nearestCell } from '../movement/paths';
import { leastCost } from '../movement/stepCost';
import { cellAt } from '../terrain/board';

/** Where a digger from a landing would come up: the nearest free cell beside what it makes for. */
export function tunnelEnd(
  battle: Battle,
  landing: Point,
  isFree: (cell: Point) => boolean,
): Point | undefined {
  const { board } = battle;
  const goal = leastBy(vitalBuildings(battle), (building) =>
    leastCost(landing, nearestPart(building, landing)),
  );
  if (!goal) return undefined;
  const isOpen = (cell: Point): boolean => cellAt(board, cell).passage === 'all' && isFree(cell);
  return (
    leastBy(doorsteps(board, goal).filter(isOpen), (cell) => leastCost(cell, landing)) ??
    nearestCell(battle, nearestPart(goal, landing), isOpen)
  );
}

/** Sends the diggers whose boat is in underground. Each waits in the wave, to come up next round. */
export function burrow(battle: Battle, events: Events): void {
  const wave = waveTonight(battle);
  wave.forEach((arrival, index) => {
    const { kind, round, at } = arrival;
    const from = battle.landings[arrival.landing];
    if (at || !from || round > battle.round || !baseEnemyStats(kind).burrows) return;
    const to = tunnelEnd(
      battle,
      from,
      (cell) => !wave.some((other) => other.at && samePoint(other.at, cell)),
    );
    if (!to) return;
    wave[index] = { ...arrival, round: battle.round + 1, at: to };
    events.push({ type: 'burrowed', kind, from: cellOf(from), to });
  });
}

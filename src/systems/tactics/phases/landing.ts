import { itemAt } from '../../core/lists';
import type { Point } from '../../core/point';
import { lastRoundOf } from '../aims';
import type { Battle } from '../battle';
import { flowFieldsOf } from '../combat/flowFields';
import { enterCell } from '../combat/traps';
import { burrow } from '../combat/tunnels';
import { createCombat } from '../effects/createCombat';
import { baseEnemyStats, battleStats, enemyStats } from '../effects/stats';
import { promoteWith } from '../elites';
import type { Events } from '../events';
import { hordeOf, standingHeroes, waveTonight } from '../lookup';
import type { Arrival } from '../mission';
import { nearestCell } from '../movement/paths';
import { leastCost } from '../movement/stepCost';
import { addEnemy } from '../spawn';
import { cellAt, indexOf, oncePerBoard, pointOf, type Board } from '../terrain/board';
import { regionAt } from '../terrain/regions';
import type { Enemy } from '../units';

/** An arrival, and the cell that it steps ashore on, if there is room for it. */
export interface Berth {
  readonly arrival: Arrival;
  readonly at: Point | undefined;
}

/** Those whose round has come, and who are not yet ashore. */
export function dueArrivals(battle: Battle, by = battle.round): Arrival[] {
  return waveTonight(battle).filter(({ round }) => round <= by);
}

const shoresOn = oncePerBoard(() => new Map<number, Point[]>());

/** The open cells that can be walked to from a landing, nearest first. */
function shoreOf(board: Board, landing: Point): readonly Point[] {
  const known = shoresOn(board);
  let cells = known.get(indexOf(board, landing));
  if (!cells) {
    const region = regionAt(board, landing);
    cells = board.cells
      .flatMap(({ passage }, index) => (passage === 'all' ? pointOf(board, index) : []))
      .filter((cell) => regionAt(board, cell) === region)
      .sort((a, b) => leastCost(a, landing) - leastCost(b, landing));
    known.set(indexOf(board, landing), cells);
  }
  return cells;
}

/** Where each would land as things stand. No landing's shore is looked through more than once. */
function berthsFor(battle: Battle, arrivals: readonly Arrival[]): Berth[] {
  if (arrivals.length === 0) return [];
  const { board, landings } = battle;
  const horde = hordeOf(battle);
  const approach = flowFieldsOf(battle);
  const taken = new Set(
    [...standingHeroes(battle), ...battle.enemies].map((at) => indexOf(board, at)),
  );
  const isFree = (cell: Point): boolean => !taken.has(indexOf(board, cell));
  const busyRegions = new Set(horde.map((enemy) => regionAt(board, enemy)));
  const lookedAt = landings.map(() => 0);
  let room =
    battleStats(battle).mostAshore -
    horde.filter((enemy) => !enemyStats(battle, enemy).boss).length;

  const cellFor = (arrival: Arrival, landing: Point): Point | undefined => {
    const isOpen = (cell: Point): boolean =>
      cellAt(board, cell).passage === 'all' &&
      isFree(cell) &&
      approach(arrival).costFrom(cell) < Infinity;
    if (arrival.at)
      return isOpen(arrival.at) ? arrival.at : nearestCell(battle, arrival.at, isOpen);
    const shore = shoreOf(board, landing);
    let next = itemAt(lookedAt, arrival.landing);
    while (next < shore.length && !isFree(itemAt(shore, next))) next++;
    lookedAt[arrival.landing] = next;
    const region = regionAt(board, landing);
    if (shore[next]) busyRegions.add(region);
    if (busyRegions.has(region)) return shore[next];
    // Nobody there will move on and make room, as when a nest fills its crag.
    return nearestCell(battle, landing, isOpen);
  };

  return arrivals.map((arrival) => {
    const landing = landings[arrival.landing];
    const { boss } = baseEnemyStats(arrival.kind);
    const at = landing && (boss || room > 0) ? cellFor(arrival, landing) : undefined;
    if (at) taken.add(indexOf(board, at));
    if (at && !boss) room--;
    return { arrival, at };
  });
}

/** Who lands next round, and where, if nobody moves or falls before then. */
export function nextBoats(battle: Battle): Berth[] {
  return battle.phase === 'night' && battle.round < (lastRoundOf(battle) ?? Infinity)
    ? berthsFor(
        battle,
        dueArrivals(battle, battle.round + 1).filter(
          ({ kind, at }) => at ?? !baseEnemyStats(kind).burrows,
        ),
      )
    : [];
}

/** Lands those that are due. One that finds no room promotes those ashore, or else waits in its boat. */
export function landArrivals(battle: Battle, events: Events): void {
  burrow(battle, events);
  const berths = berthsFor(battle, dueArrivals(battle));
  const gone = new Set<Arrival>();
  const surfaced: Enemy[] = [];
  const landed: Enemy[] = [];
  for (const { arrival, at } of berths) {
    if (!at) continue;
    gone.add(arrival);
    const enemy = addEnemy(battle, arrival.kind, at, arrival.landing, arrival.elite);
    events.push({ type: arrival.at ? 'surfaced' : 'landed', enemy });
    landed.push(enemy);
    if (arrival.at) surfaced.push(enemy);
  }
  const combat = createCombat(battle, events);
  for (const enemy of surfaced) enterCell(combat, enemy);
  for (const enemy of landed) if (enemy.health > 0) combat.fire('landed', { subject: enemy });
  const horde = hordeOf(battle);
  const promotes =
    battleStats(battle).promotes && horde.some((enemy) => !enemyStats(battle, enemy).boss);
  // With nobody ashore to make room they would wait for ever, and the last night has no dawn.
  const givesUp = battle.round > battleStats(battle).roundsToDawn && horde.length === 0;
  for (const { arrival, at } of berths) {
    const landing = battle.landings[arrival.landing];
    if (at) continue;
    if (givesUp) gone.add(arrival);
    else if (promotes && landing && !baseEnemyStats(arrival.kind).boss) {
      gone.add(arrival);
      promoteWith(battle, arrival, landing, events);
    }
  }
  if (gone.size > 0)
    battle.waves[battle.day - 1] = waveTonight(battle).filter((arrival) => !gone.has(arrival));
}

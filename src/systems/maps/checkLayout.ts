import { HERO_KINDS } from '../catalog/heroes';
import { keysOf } from '../core/lists';
import type { Point } from '../core/point';
import { footprintOf, plotAt } from '../tactics/building/footprint';
import { groundRefusal } from '../tactics/building/placement';
import { BUILDING_KINDS, structureOf } from '../tactics/content/buildings';
import { DEPOSITS } from '../tactics/content/resources';
import { baseEnemyStats } from '../tactics/effects/stats';
import type { Mission } from '../tactics/mission';
import { cellAt, contains, indexOf, type Board } from '../tactics/terrain/board';
import type { ObjectFault } from './problemCodes';
import type { Problems } from './Problems';
import { among, LANDINGS, type PlacedObject } from './readObjects';
import { isOnLand, waysOver } from './waysOver';

/** A map needs one keep, a hero and a landing place. */
export function checkCast(things: readonly PlacedObject[], problems: Problems): void {
  const [keep, ...otherKeeps] = among(things, ['keep']);
  if (!keep) problems.add({ code: 'noKeep' });
  for (const { place } of otherKeeps) problems.add({ code: 'secondKeep', ...place });
  if (among(things, HERO_KINDS).length === 0) problems.add({ code: 'noHero', allowed: HERO_KINDS });
  if (among(things, LANDINGS).length === 0) problems.add({ code: 'noLanding' });
}

export function cellsOf(thing: PlacedObject): Point[] {
  const [building] = among([thing], BUILDING_KINDS);
  return building ? footprintOf(plotAt(building.kind, building, building.facing)) : [thing];
}

function groundFault(board: Board, thing: PlacedObject): ObjectFault | undefined {
  if (thing.kind === 'boat') {
    const isAfloat = contains(board, thing) && !isOnLand(board, thing);
    return isAfloat ? undefined : { code: 'boatAground' };
  }
  const cells = cellsOf(thing);
  const isLarge = cells.length > 1;
  if (!cells.every((cell) => contains(board, cell))) return { code: 'offMap', isLarge };
  if (cells.some((cell) => cellAt(board, cell).ground === 'water'))
    return { code: 'inWater', isLarge };
  const [building] = among([thing], BUILDING_KINDS);
  if (!building || !groundRefusal(board, plotAt(building.kind, building, building.facing)))
    return undefined;
  return { code: 'unevenGround', size: structureOf(building.kind).size };
}

/** Everything needs dry ground, and nothing may stand inside a building, a tree or a rock. */
export function checkRoom(board: Board, things: readonly PlacedObject[], problems: Problems): void {
  const solids = new Set<PlacedObject>(
    among(things, [...BUILDING_KINDS, ...keysOf(DEPOSITS), 'nest']),
  );
  const holders = new Map<number, PlacedObject>();
  for (const thing of new Set([...solids, ...things])) {
    const fault = groundFault(board, thing);
    if (fault) problems.add({ ...fault, ...thing.place });
    const cells = cellsOf(thing)
      .filter((cell) => contains(board, cell))
      .map((cell) => indexOf(board, cell));
    const other = cells.map((cell) => holders.get(cell)).find(Boolean);
    if (other) problems.add({ code: 'overlap', ...thing.place, other: other.place });
    if (solids.has(thing)) for (const cell of cells) holders.set(cell, thing);
  }
}

/** The horde breaks through buildings, but never through trees, rocks, cliffs or water. */
export function checkWaysIn(
  mission: Mission,
  things: readonly PlacedObject[],
  problems: Problems,
): void {
  const { board } = mission;
  const keep = among(things, ['keep']).slice(0, 1).flatMap(cellsOf);
  if (!keep.some((cell) => isOnLand(board, cell))) return;

  const goals = [...keep, ...among(things, ['beacon']).flatMap(cellsOf)];
  const canWalk = waysOver(board, goals, { around: mission.deposits });
  const canClimb = waysOver(board, goals, { around: mission.deposits, climbs: true });
  const canWalkOnceCleared = waysOver(board, goals);
  const arrivals = mission.waves.flat();
  const used = new Set(arrivals.map(({ landing }) => landing));
  const walked = new Set(
    arrivals.filter(({ kind }) => !baseEnemyStats(kind).climbs).map(({ landing }) => landing),
  );

  among(things, LANDINGS).forEach((landing, index) => {
    const isForClimbers = used.has(index) && !walked.has(index);
    if (!isOnLand(board, landing) || (isForClimbers ? canClimb : canWalk)(landing)) return;
    const obstacle = canWalkOnceCleared(landing)
      ? 'deposits'
      : canClimb(landing)
        ? 'cliff'
        : 'water';
    problems.add({ code: 'noWayIn', ...landing.place, obstacle });
  });
}

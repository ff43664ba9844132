import { keysOf } from '../core/lists';
import type { Point } from '../core/point';
import { footprintOf, plotAt } from '../tactics/building/footprint';
import { groundRefusal } from '../tactics/building/placement';
import { BUILDINGS } from '../tactics/content/buildings';
import { ENEMIES } from '../tactics/content/enemies';
import { HEROES } from '../tactics/content/heroes';
import { DEPOSITS } from '../tactics/content/resources';
import type { Mission } from '../tactics/mission';
import { cellAt, contains, indexOf, type Board } from '../tactics/terrain/board';
import type { Problems } from './Problems';
import { among, LANDINGS, type Thing } from './readThings';
import { isOnLand, waysOver } from './waysOver';
import { anyOf } from './wording';

export const ADD = 'Add an object, and set its Class (Type before Tiled 1.9) to';

/** A map needs one keep, a hero and a landing place. */
export function checkCast(things: readonly Thing[], problems: Problems): void {
  const [keep, ...otherKeeps] = among(things, ['keep']);
  if (!keep) problems.add(`The map has no keep. ${ADD} keep.`);
  for (const { label } of otherKeeps) problems.add(`${label} is a second keep. Remove it.`);
  if (among(things, keysOf(HEROES)).length === 0)
    problems.add(`The map has no hero. ${ADD} ${anyOf(keysOf(HEROES))}.`);
  if (among(things, LANDINGS).length === 0)
    problems.add(`The map has no landing place for the horde. ${ADD} landing.`);
}

export function cellsOf(thing: Thing): Point[] {
  const [building] = among([thing], keysOf(BUILDINGS));
  return building ? footprintOf(plotAt(building.kind, building, building.facing)) : [thing];
}

function groundFault(board: Board, thing: Thing): string | undefined {
  if (thing.kind === 'boat') {
    const isAfloat = contains(board, thing) && !isOnLand(board, thing);
    return isAfloat ? undefined : 'is not on the map’s water. Move it to water beside a beach.';
  }
  const cells = cellsOf(thing);
  const part = cells.length > 1 ? 'is wholly or partly' : 'is';
  if (!cells.every((cell) => contains(board, cell)))
    return `${part} off the map. Move it onto land.`;
  if (cells.some((cell) => cellAt(board, cell).ground === 'water'))
    return `${part} in the water. Move it onto land.`;
  const [building] = among([thing], keysOf(BUILDINGS));
  if (!building || !groundRefusal(board, plotAt(building.kind, building, building.facing)))
    return undefined;
  const size = BUILDINGS[building.kind].size.join('×');
  return `is on uneven ground. Give its ${size} cells one height and no ramp, or move it.`;
}

/** Everything needs dry ground, and nothing may stand inside a building, a tree or a rock. */
export function checkRoom(board: Board, things: readonly Thing[], problems: Problems): void {
  const solids = new Set<Thing>(among(things, [...keysOf(BUILDINGS), ...keysOf(DEPOSITS), 'nest']));
  const holders = new Map<number, Thing>();
  for (const thing of new Set([...solids, ...things])) {
    const fault = groundFault(board, thing);
    if (fault) problems.add(`${thing.label} ${fault}`);
    const cells = cellsOf(thing)
      .filter((cell) => contains(board, cell))
      .map((cell) => indexOf(board, cell));
    const other = cells.map((cell) => holders.get(cell)).find(Boolean);
    if (other) problems.add(`${thing.label} overlaps t${other.label.slice(1)}. Move one of them.`);
    if (solids.has(thing)) for (const cell of cells) holders.set(cell, thing);
  }
}

/** The horde breaks through buildings, but never through trees, rocks, cliffs or water. */
export function checkWaysIn(mission: Mission, things: readonly Thing[], problems: Problems): void {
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
    arrivals.filter(({ kind }) => !ENEMIES[kind].climbs).map(({ landing }) => landing),
  );

  among(things, LANDINGS).forEach((landing, index) => {
    const isForClimbers = used.has(index) && !walked.has(index);
    if (!isOnLand(board, landing) || (isForClimbers ? canClimb : canWalk)(landing)) return;
    const remedy = canWalkOnceCleared(landing)
      ? 'trees or rocks close it. Clear a path'
      : canClimb(landing)
        ? 'a cliff closes it. Make a way with steps of one level, or ramps'
        : 'water closes it. Join the two with land';
    problems.add(`${landing.label} has no way in to the keep: ${remedy}.`);
  });
}

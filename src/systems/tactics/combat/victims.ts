import { samePoint, type Point } from '../../core/point';
import type { Battle } from '../battle';
import { middleOf } from '../building/footprint';
import { isTrap } from '../content/buildings';
import { buildingAt, cellOf, standingHeroes } from '../lookup';
import { isBuilding, type Victim } from '../victim';

export function middleOfVictim(victim: Victim): Point {
  return isBuilding(victim) ? middleOf(victim) : cellOf(victim);
}

/** Everyone and everything on these cells, each once. Traps lie too low to be hit. */
export function victimsOn(battle: Battle, cells: readonly Point[]): Victim[] {
  const fighters = [...standingHeroes(battle), ...battle.enemies].filter((fighter) =>
    cells.some((cell) => samePoint(cell, fighter)),
  );
  const buildings = new Set(cells.flatMap((cell) => buildingAt(battle, cell) ?? []));
  return [...fighters, ...[...buildings].filter(({ kind }) => !isTrap(kind))];
}

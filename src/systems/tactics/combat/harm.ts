import { removeItem } from '../../core/lists';
import { samePoint, type Point } from '../../core/point';
import type { Battle, Building } from '../battle';
import { middleOf, tierOf } from '../building/footprint';
import { removeBuilding } from '../building/works';
import { BUILDINGS, isVital } from '../content/buildings';
import { ENEMIES } from '../content/enemies';
import { HEROES } from '../content/heroes';
import type { Events, Harm, HarmCause } from '../events';
import { buildingAt, cellOf, keepOf, standingHeroes } from '../lookup';
import { addSalvage, dropSalvage } from '../salvage';
import { cellAt, neighboursOf } from '../terrain/board';
import { atArmsLength } from '../terrain/range';
import type { Enemy, Hero } from '../units';
import { harmTaken } from './guard';

export type Victim = Hero | Enemy | Building;

/** Harm from these is a hero's doing. */
const HEROIC_CAUSES: readonly HarmCause[] = ['hero', 'freeStrike', 'collision', 'fall', 'water'];

export const isBuilding = (victim: Victim): victim is Building => !('role' in victim);

export function fullHealthOf(victim: Victim): number {
  if ('fullHealth' in victim && victim.fullHealth) return victim.fullHealth;
  if (isBuilding(victim)) return tierOf(victim).health;
  return victim.role === 'hero' ? HEROES[victim.kind].health : ENEMIES[victim.kind].health;
}

export function keepPercent(battle: Battle): number {
  const keep = keepOf(battle);
  return keep ? Math.round((100 * keep.health) / fullHealthOf(keep)) : 0;
}

const placeOf = (victim: Victim): Point => (isBuilding(victim) ? middleOf(victim) : cellOf(victim));

/** Everyone and everything on these cells, each once. Traps lie too low to be hit. */
export function victimsOn(battle: Battle, cells: readonly Point[]): Victim[] {
  const fighters = [...standingHeroes(battle), ...battle.enemies].filter((fighter) =>
    cells.some((cell) => samePoint(cell, fighter)),
  );
  const buildings = new Set(cells.flatMap((cell) => buildingAt(battle, cell) ?? []));
  return [...fighters, ...[...buildings].filter(({ kind }) => !BUILDINGS[kind].trap)];
}

/** All damage comes through here, with whatever follows from it. */
export function inflict(battle: Battle, victim: Victim, blow: Harm, events: Events): void {
  if (victim.health <= 0) return;
  const isEnemy = !isBuilding(victim) && victim.role === 'enemy';
  const harm = isEnemy ? harmTaken(battle, victim, blow) : blow;
  victim.health = Math.max(0, victim.health - harm.amount);
  events.push({ type: 'harmed', target: victim.id, at: placeOf(victim), harm });
  if (victim.health > 0) return;
  if (isBuilding(victim)) destroy(battle, victim, events);
  else if (victim.role === 'enemy') slay(battle, victim, harm.cause, events);
  else fell(battle, victim, events);
}

export function heal(victim: Hero | Building, most: number, events: Events): void {
  const amount = Math.min(most, fullHealthOf(victim) - victim.health);
  if (amount <= 0) return;
  victim.health += amount;
  if (isBuilding(victim)) victim.frozen = false;
  events.push({ type: 'healed', target: victim.id, at: placeOf(victim), amount });
}

export function destroy(battle: Battle, building: Building, events: Events): void {
  removeBuilding(battle, building);
  if (!BUILDINGS[building.kind].trap) battle.tally.buildingsLost++;
  if (isVital(building.kind)) battle.defeat ??= building.kind;
  events.push({ type: 'destroyed', building });
}

function fell(battle: Battle, hero: Hero, events: Events): void {
  dropSalvage(battle, hero, events);
  hero.path = [];
  battle.tally.heroesFallen++;
  events.push({ type: 'heroFell', hero: hero.id });
}

export function burstCells(battle: Battle, at: Point): Point[] {
  return neighboursOf(battle.board, at).filter((cell) => atArmsLength(battle.board, at, cell));
}

/** All that a nest had yet to hatch dies with it. */
function loseBrood(battle: Battle, nest: Enemy): void {
  battle.waves.forEach((wave, night) => {
    battle.waves[night] = wave.filter(({ landing }) => landing !== nest.landing);
  });
}

export function slay(battle: Battle, enemy: Enemy, cause: HarmCause, events: Events): void {
  const { drops, bursts, damage, rooted } = ENEMIES[enemy.kind];
  enemy.health = 0;
  removeItem(battle.enemies, enemy);
  battle.tally[HEROIC_CAUSES.includes(cause) ? 'slainByHeroes' : 'slainOtherwise']++;
  events.push({ type: 'slain', enemy, cause });
  if (rooted) loseBrood(battle, enemy);
  if (cellAt(battle.board, enemy).ground === 'water') return;
  if (drops) {
    addSalvage(battle, drops, enemy);
    events.push({ type: 'dropped', kind: drops, at: cellOf(enemy) });
  }
  if (bursts) {
    const cells = burstCells(battle, enemy);
    events.push({ type: 'burst', enemy: enemy.id, at: cellOf(enemy), cells });
    for (const victim of victimsOn(battle, cells)) {
      inflict(battle, victim, { amount: damage, cause: 'burst' }, events);
    }
  }
}

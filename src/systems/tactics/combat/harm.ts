import { removeItem } from '../../core/lists';
import type { Point } from '../../core/point';
import { addEffect, findEffect } from '../../effects/held';
import type { Battle } from '../battle';
import type { Building } from '../building/building';
import { removeBuilding } from '../building/works';
import { noteHarm, noteKill } from '../chronicle';
import { isExpendable, isVital } from '../content/buildings';
import type { Combat } from '../effects/combat';
import type { Harm, HarmCause } from '../effects/harmTypes';
import { harmInForce } from '../effects/inForce';
import { enemyStats, fullHealthOf } from '../effects/stats';
import { hasStatus, type Status } from '../effects/status';
import type { Events } from '../events';
import { isBarrel } from '../lookup';
import { dropSalvage } from '../salvage';
import type { Enemy, Hero } from '../units';
import { isBuilding, isEnemy, type Victim } from '../victim';
import { burstCells } from './strikeShapes';
import { middleOfVictim } from './victims';

/** Harm from these is a hero's doing. */
const HEROIC_CAUSES: readonly HarmCause[] = ['hero', 'freeStrike', 'collision', 'fall', 'water'];

/** All damage comes through here, with whatever follows from it. */
export function inflict(combat: Combat, victim: Victim, blow: Harm, source?: Victim): void {
  const { battle, events } = combat;
  if (victim.health <= 0) return;
  const harm = harmInForce(battle, { harm: blow, victim, source }, (effect) =>
    events.push({ type: 'triggered', effect, at: middleOfVictim(victim) }),
  );
  const lost = Math.min(victim.health, harm.amount);
  victim.health -= lost;
  noteHarm(battle, victim, lost, source);
  events.push({
    type: 'harmed',
    target: victim.id,
    source: source?.id,
    at: middleOfVictim(victim),
    harm,
  });
  if (victim.health === 0) {
    if (isBuilding(victim)) destroy(combat, victim);
    else if (victim.role === 'enemy') slay(combat, victim, harm.cause, source);
    else fell(battle, victim, events);
  }
  combat.fire(harm.amount > 0 ? 'harmed' : 'blocked', { subject: victim, harm });
  if (source) combat.fire('hit', { subject: source, victim, harm });
}

export function heal(combat: Combat, patient: Hero | Building, most: number): void {
  const amount = Math.min(most, fullHealthOf(combat.battle, patient) - patient.health);
  if (amount <= 0 || patient.health <= 0) return;
  patient.health += amount;
  combat.events.push({ type: 'healed', target: patient.id, at: middleOfVictim(patient), amount });
  combat.fire('healed', { subject: patient });
}

/** A status does not stack, and does not take on what is rooted. */
export function applyStatus(combat: Combat, target: Victim, status: Status, source?: Victim): void {
  const { battle, events } = combat;
  if (target.health <= 0 || hasStatus(target, status)) return;
  if (isEnemy(target) && enemyStats(battle, target).rooted) return;
  addEffect(target, { id: status, stacks: 1 });
  if (isEnemy(target) && !enemyStats(battle, target).strikes) target.mark = null;
  events.push({ type: 'statusApplied', status, target: target.id, at: middleOfVictim(target) });
  combat.fire('afflicted', { subject: target, status, source });
}

export function spillAround(combat: Combat, at: Point): void {
  combat.cover('oiled', [at, ...burstCells(combat.battle, at)]);
}

export function destroy(combat: Combat, building: Building): void {
  const { battle, events } = combat;
  building.health = 0;
  removeBuilding(battle, building);
  if (!isExpendable(building.kind) && !findEffect(building, 'makeshift'))
    battle.tally.buildingsLost++;
  if (isVital(building.kind)) battle.defeat ??= building.kind;
  events.push({ type: 'destroyed', building });
  if (isBarrel(building)) spillAround(combat, building);
}

function fell(battle: Battle, hero: Hero, events: Events): void {
  dropSalvage(battle, hero, events);
  hero.path = [];
  battle.tally.heroesFallen++;
  events.push({ type: 'heroFell', hero: hero.id });
}

export function slay(combat: Combat, enemy: Enemy, cause: HarmCause, source?: Victim): void {
  const { battle, events } = combat;
  enemy.health = 0;
  removeItem(battle.enemies, enemy);
  battle.tally[HEROIC_CAUSES.includes(cause) ? 'slainByHeroes' : 'slainOtherwise']++;
  noteKill(battle, enemy, cause);
  events.push({ type: 'slain', enemy, cause });
  combat.fire('slain', { subject: enemy, cause, source });
}

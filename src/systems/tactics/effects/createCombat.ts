import type { EnemyKind } from '../../catalog/enemies';
import { leastBy } from '../../core/lists';
import type { Point } from '../../core/point';
import { removeEffect, type HeldEffects } from '../../effects/held';
import { TriggerChain } from '../../effects/triggers';
import type { Battle } from '../battle';
import type { Building } from '../building/building';
import { buildAtOnce } from '../combat/buildAtOnce';
import { applyStatus, heal, inflict } from '../combat/harm';
import { shove } from '../combat/shove';
import { burstCells } from '../combat/strikeShapes';
import { middleOfVictim, victimsOn } from '../combat/victims';
import { shootOutOfTurn } from '../combat/weapons';
import type { BuildingKind } from '../content/buildings';
import { BATTLE_EFFECTS } from '../content/effects';
import type { PatchKind } from '../content/patches';
import type { SalvageKind } from '../content/resources';
import type { Throwable } from '../content/throwables';
import type { Events } from '../events';
import { cover } from '../ground/cover';
import { setPatch } from '../ground/patches';
import { withMore } from '../loadout';
import { cellOf, isEmptyCell } from '../lookup';
import { leastCost } from '../movement/stepCost';
import { addSalvage } from '../salvage';
import { addEnemy } from '../spawn';
import type { Enemy, Hero } from '../units';
import type { Victim } from '../victim';
import type { Combat } from './combat';
import type { ClockMoment, EffectRules, Moments } from './effect';
import type { Harm } from './harmTypes';
import { effectsAfter, effectsOn } from './inForce';
import { BattleQueries } from './queries';
import type { Status } from './status';

/** Runs a battle's triggers, and carries out what they ask for. */
class BattleCombat extends BattleQueries implements Combat, EffectRules {
  private readonly chain = new TriggerChain<Moments, EffectRules>(BATTLE_EFFECTS, this);

  constructor(
    battle: Battle,
    readonly events: Events,
  ) {
    super(battle);
  }

  fire<Name extends keyof Moments>(name: Name, moment: Moments[Name]): void {
    const { subject } = moment;
    this.tell(name, moment, effectsOn(subject));
    this.tell(name, moment, this.battle.effects);
    if (subject.effects.length > 0) subject.effects = effectsAfter(subject, name);
  }

  fireForAll(name: ClockMoment): void {
    const { battle } = this;
    for (const subject of [...battle.heroes, ...battle.enemies, ...battle.buildings])
      if (subject.health > 0) this.fire(name, { subject });
    battle.effects = effectsAfter(battle, name);
  }

  harm(victim: Victim, harm: Harm, source?: Victim): void {
    inflict(this, victim, harm, source);
  }

  heal(patient: Hero | Building, amount: number): void {
    heal(this, patient, amount);
  }

  shove(enemy: Enemy, from: Point, cells: number, source?: Victim): void {
    shove(this, enemy, from, cells, source);
  }

  applyStatus(target: Victim, status: Status, source?: Victim): void {
    applyStatus(this, target, status, source);
  }

  removeStatus(target: Victim, status: Status): void {
    removeEffect(target, status);
  }

  cover(kind: PatchKind, cells: readonly Point[]): void {
    cover(this, kind, cells);
  }

  clearGround(at: Point): void {
    setPatch(this.battle, at, null, this.events);
  }

  shoot(weapon: Building, at?: Enemy): void {
    shootOutOfTurn(this, weapon, at);
  }

  strew(kind: BuildingKind, at: Point): void {
    buildAtOnce(this, kind, at, 'strewn');
  }

  give(hero: Hero, throwable: Throwable): void {
    hero.throwables = withMore(hero.throwables, throwable, 1);
  }

  sheathe(hero: Hero): void {
    hero.drawn = false;
    this.events.push({ type: 'stanceChanged', hero: hero.id, drawn: false });
  }

  giveBack(hero: Hero, what: 'move' | 'action' | 'abilities'): void {
    if (what === 'abilities') hero.readyIn = {};
    else hero.spent[what] = false;
    if (what === 'action') hero.spent.encore = true;
  }

  burst(enemy: Enemy, damage: number): void {
    const cells = burstCells(this.battle, enemy);
    this.events.push({ type: 'burst', enemy: enemy.id, at: cellOf(enemy), cells });
    for (const victim of victimsOn(this.battle, cells))
      inflict(this, victim, { amount: damage, cause: 'burst' }, enemy);
  }

  raise(kind: EnemyKind, raiser: Enemy, cells: readonly Point[]): void {
    const { battle, events } = this;
    const at = leastBy(cells, (cell) =>
      isEmptyCell(battle, cell) ? leastCost(cell, raiser) : Infinity,
    );
    if (!at) return;
    const enemy = addEnemy(battle, kind, at, raiser.landing);
    enemy.isRaised = true;
    events.push({ type: 'raised', enemy });
  }

  drop(kind: SalvageKind, at: Point): void {
    addSalvage(this.battle, kind, at);
    this.events.push({ type: 'dropped', kind, at: cellOf(at) });
  }

  cancelArrivals(landing: number): void {
    const { waves } = this.battle;
    waves.forEach((wave, night) => {
      waves[night] = wave.filter((arrival) => arrival.landing !== landing);
    });
  }

  private tell<Name extends keyof Moments>(
    name: Name,
    moment: Moments[Name],
    effects: HeldEffects,
  ): void {
    if (effects.length === 0) return;
    const { subject } = moment;
    this.chain.fire(name, moment, subject, effects, (effect) =>
      this.events.push({ type: 'triggered', effect, at: middleOfVictim(subject) }),
    );
  }
}

export function createCombat(battle: Battle, events: Events): Combat {
  return new BattleCombat(battle, events);
}

import type { EnemyKind } from '../../catalog/enemies';
import { leastBy } from '../../core/lists';
import type { Point } from '../../core/point';
import type { HeldEffects } from '../../effects/held';
import { TriggerChain } from '../../effects/triggers';
import type { Battle, Building } from '../battle';
import { applyStatus, heal, inflict, middleOfVictim, victimsOn } from '../combat/harm';
import { shove } from '../combat/shove';
import { burstCells } from '../combat/strikeShapes';
import { BATTLE_EFFECTS } from '../content/effects';
import type { SalvageKind } from '../content/resources';
import type { Events, Harm } from '../events';
import { cellOf, isEmptyCell } from '../lookup';
import { leastCost } from '../movement/stepCost';
import { addEnemy } from '../spawn';
import { addSalvage } from '../salvage';
import type { Enemy, Hero } from '../units';
import type { Victim } from '../victim';
import type { Combat } from './combat';
import type { ClockMoment, EffectRules, Moments, SubjectMoments } from './effect';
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

  fire<Name extends keyof SubjectMoments>(name: Name, moment: Moments[Name]): void {
    this.tellHolder(name, moment, moment.subject);
    this.tell(name, moment, this.battle.effects);
  }

  fireForAll(name: ClockMoment): void {
    const { battle } = this;
    for (const subject of [...battle.heroes, ...battle.enemies, ...battle.buildings])
      this.tellHolder(name, { subject }, subject);
    this.tell(name, { subject: undefined }, battle.effects);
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

  applyStatus(target: Victim, status: Status): void {
    applyStatus(this, target, status);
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
    if (at) events.push({ type: 'raised', enemy: addEnemy(battle, kind, at, raiser.landing) });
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

  private tellHolder<Name extends keyof Moments>(
    name: Name,
    moment: Moments[Name],
    holder: Victim,
  ): void {
    this.tell(name, moment, effectsOn(holder));
    if (holder.effects.length > 0) holder.effects = effectsAfter(holder, name);
  }

  private tell<Name extends keyof Moments>(
    name: Name,
    moment: Moments[Name],
    effects: HeldEffects,
  ): void {
    if (effects.length === 0) return;
    const { subject } = moment;
    this.chain.fire(name, moment, subject, effects, (effect) =>
      this.events.push({ type: 'triggered', effect, at: subject && middleOfVictim(subject) }),
    );
  }
}

export function createCombat(battle: Battle, events: Events): Combat {
  return new BattleCombat(battle, events);
}

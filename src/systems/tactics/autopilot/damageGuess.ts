import { stepAcross } from '../../core/compass';
import { itemAt, sumOf } from '../../core/lists';
import type { Point } from '../../core/point';
import type { Battle } from '../battle';
import type { Building } from '../building/building';
import { lineOfFire, weaponReaches } from '../building/coverage';
import { middleOf, type Plot } from '../building/footprint';
import { canHit } from '../combat/reach';
import { tumble } from '../combat/shove';
import { isTrap, structureOf, type WeaponDef } from '../content/buildings';
import { damageAfterArmour } from '../content/effects/badges';
import { FIRE } from '../content/patches';
import { buildingStats } from '../effects/stats';
import type { BuildingStats, EnemyStats } from '../effects/statTypes';
import { arrivalStats, effectsOfElite } from '../elites';
import { canCatch, passesFlame } from '../ground/flames';
import { buildingAt } from '../lookup';
import { indexOf } from '../terrain/board';
import { rangeBetween } from '../terrain/range';
import type { Front } from './sites';

/** Rounds that an enemy is reckoned to stand before each building that it has to break. */
const ROUNDS_AT_A_WALL = 1.5;
/** How many others a shot is reckoned to catch in a crowd. */
const CROWD = { single: 0, line: 0.4, splash: 1.8 };
/** The share of a front that is reckoned to walk over any one cell of its route. */
const ON_ROUTE = 0.5;
/** What halting an enemy for a round is worth, in damage. */
const HALT = 0.7;
/** The rounds that an enemy is reckoned to burn for. */
const BURN_ROUNDS = 1.5;

type Guess = (front: Front) => number;

/** The cells of a route on which its enemies can be touched. */
function exposedCells(front: Front, { burrows }: EnemyStats): readonly Point[] {
  return burrows ? front.cells.slice(-1) : front.cells;
}

/** How many of a front come by a cell on foot. */
function passersBy(battle: Battle, front: Front, at: Point, within = 0): number {
  const enemy = arrivalStats(battle, front);
  const isNear =
    !enemy.flies && exposedCells(front, enemy).some((cell) => rangeBetween(cell, at) <= within);
  return isNear ? front.count * ON_ROUTE : 0;
}

/** Guesses at the damage that a weapon, a trap or what feeds one would do to each front in a night. */
export class DamageGuess {
  private readonly trodden: Point[];
  private readonly flames: Building[];
  private readonly landed: number[];

  constructor(
    private readonly battle: Battle,
    private readonly fronts: readonly Front[],
  ) {
    const cells = fronts.flatMap((front) => front.cells);
    this.trodden = [...new Map(cells.map((at) => [indexOf(battle.board, at), at])).values()];
    this.flames = battle.buildings.filter(({ kind }) => structureOf(kind).flame);
    this.landed = battle.landings.map((_, index) =>
      sumOf(fronts, ({ landing, count }) => (landing === index ? count : 0)),
    );
  }

  of(plot: Plot, tier: 0 | 1): number[] {
    const stats = buildingStats(this.battle, { kind: plot.kind, tier });
    const { spills } = structureOf(plot.kind);
    const guess = stats.weapon
      ? this.ofWeapon(plot, stats.weapon, this.isLit(plot))
      : stats.trap !== undefined
        ? this.ofTrap(plot, stats)
        : spills
          ? this.ofBarrel(plot)
          : () => 0;
    return this.fronts.map(guess);
  }

  /** What a new flame would add to the weapons beside it. */
  ofFlame(plot: Plot): number[] {
    const gains = this.battle.buildings.flatMap((building): Guess | [] => {
      const { weapon } = buildingStats(this.battle, building);
      if (!weapon || this.isLit(building) || !this.isLit(building, [plot])) return [];
      const [lit, plain] = [
        this.ofWeapon(building, weapon, true),
        this.ofWeapon(building, weapon, false),
      ];
      return (front) => lit(front) - plain(front);
    });
    return this.fronts.map((front) => sumOf(gains, (gain) => gain(front)));
  }

  private isLit(plot: Plot, flames: readonly Point[] = this.flames): boolean {
    return flames.some((flame) => passesFlame(flame, middleOf(plot), middleOf(plot)));
  }

  private ofWeapon(plot: Plot, weapon: WeaponDef, isLit: boolean): Guess {
    const { battle } = this;
    const { board } = battle;
    const cells =
      weapon.aim === 'line'
        ? lineOfFire(board, plot, weapon)
        : this.trodden.filter((cell) => weaponReaches(board, plot, weapon, cell));
    if (cells.length === 0) return () => 0;
    const covered = new Set(cells.map((cell) => indexOf(board, cell)));
    return (front) => {
      const enemy = arrivalStats(battle, front);
      if (!canHit(weapon, enemy)) return 0;
      const route = exposedCells(front, enemy);
      const rounds = sumOf(route.entries(), ([index, cell]) => {
        if (!covered.has(indexOf(board, cell))) return 0;
        const next = route[index + 1];
        const barrier = next && !enemy.flies && buildingAt(battle, next);
        return (
          1 / enemy.speed +
          (enemy.burrows || (barrier && !isTrap(barrier.kind)) ? ROUNDS_AT_A_WALL : 0)
        );
      });
      const company = itemAt(this.landed, front.landing);
      const bystanders = CROWD[weapon.aim] * Math.min(1, (company - 1) / 5);
      const isArrow = weapon.missile === 'arrow';
      const blow = isArrow ? damageAfterArmour(front.elite, weapon.damage) : weapon.damage;
      const hit = blow * (isArrow && enemy.shieldArc > 0 ? 0.35 : 1);
      const burn = isLit && canCatch(weapon.missile) ? FIRE.damage * BURN_ROUNDS * 0.6 : 0;
      const perShot =
        Math.min(hit + burn, enemy.health) + bystanders * (weapon.edgeDamage ?? weapon.damage);
      // Those who land together share the weapon's rounds.
      return (perShot * rounds * front.count) / company;
    };
  }

  private ofTrap(plot: Plot, { trap = 0, health: uses }: BuildingStats): Guess {
    const { battle } = this;
    const { throws } = structureOf(plot.kind);
    return (front) => {
      const passers = passersBy(battle, front, plot);
      if (passers === 0) return 0;
      const { kind, health, elite } = front;
      const victim = { x: plot.x, y: plot.y, kind, health, effects: effectsOfElite(elite) };
      const thrown = throws
        ? tumble(battle, victim, stepAcross(plot.facing), throws).harm
        : undefined;
      // A trap takes one enemy a round.
      const share = Math.min(
        1,
        Math.min(uses, 2) / (itemAt(this.landed, front.landing) * ON_ROUTE),
      );
      const damage = damageAfterArmour(elite, trap) + (thrown?.amount ?? 0);
      return (Math.min(health, damage) + HALT) * passers * share;
    };
  }

  private ofBarrel(plot: Plot): Guess {
    const isLit = this.flames.some((flame) => rangeBetween(flame, plot) <= 2);
    return (front) =>
      passersBy(this.battle, front, plot, 1) *
      (isLit ? Math.min(front.health, FIRE.flare + FIRE.damage) * 0.4 : HALT * 0.2);
  }
}

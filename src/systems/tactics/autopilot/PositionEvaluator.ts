import { leastBy, sumOf } from '../../core/lists';
import { samePoint, type Point } from '../../core/point';
import { findEffect } from '../../effects/held';
import type { Battle } from '../battle';
import { middleOf } from '../building/footprint';
import { markedCells } from '../combat/marks';
import { isExpendable, isVital } from '../content/buildings';
import { FIRE } from '../content/patches';
import { SALVAGE } from '../content/resources';
import { wardersOf } from '../effects/queries';
import { attackStats, buildingStats, enemyStats } from '../effects/stats';
import { hasStatus } from '../effects/status';
import { patchAt } from '../ground/patches';
import { shiftAt } from '../ground/shifts';
import { hordeOf, standingHeroes, vitalBuildings } from '../lookup';
import { leastCost } from '../movement/stepCost';
import { cellAt } from '../terrain/board';
import { rangeBetween } from '../terrain/range';
import type { Hero } from '../units';
import { ObjectivePlanner } from './ObjectivePlanner';
import { homeOf } from './sites';
import type { Style } from './style';

/** Cells from the keep or a beacon past which a hero is out of touch with the fort. */
const LEASH = 8;
/** What a cell of an errand is worth, in points of an enemy's health. */
const OBJECTIVE_CELL = 1.3;

/** A bot's opinion of places and outcomes, as things stand before one order at night. */
export class PositionEvaluator {
  private readonly objective: ObjectivePlanner;
  private readonly homes: Point[];
  private readonly marks: { cells: Point[]; damage: number }[];

  constructor(
    battle: Battle,
    private readonly style: Style,
  ) {
    this.objective = new ObjectivePlanner(battle, style);
    this.homes = vitalBuildings(battle).map(middleOf);
    this.marks = battle.enemies.map((enemy) => ({
      cells: markedCells(battle, enemy),
      damage: enemyStats(battle, enemy).damage,
    }));
    const fires = battle.patches.filter(({ kind }) => kind === 'burning');
    this.marks.push({ cells: fires, damage: FIRE.damage });
  }

  dangerAt(at: Point): number {
    return sumOf(this.marks, ({ cells, damage }) =>
      cells.some((cell) => samePoint(cell, at)) ? damage : 0,
    );
  }

  /** Gives how good each place is for a hero to stand, leaving aside this round's marks. */
  placesFor(battle: Battle, hero: Hero): (at: Point) => number {
    if (this.objective.isRunBy(hero))
      return (at) => -this.objective.toGo(hero, at) * OBJECTIVE_CELL * 0.5;
    const horde = hordeOf(battle);
    const nearestTo = (at: Point): number =>
      horde.reduce((least, enemy) => Math.min(least, rangeBetween(enemy, at)), 20);
    if (!this.style.fights) return (at) => Math.min(nearestTo(at), 8) * 0.3;
    const keep = homeOf(battle);
    if (hero.carrying.length > 0) return (at) => -leastCost(at, keep) * 0.4;
    const leader = leastBy(horde, (enemy) => this.fromHome(enemy));
    const { range } = attackStats(battle, hero);
    const isShy = range > 1 || hero.health <= 3;
    return (at) =>
      cellAt(battle.board, at).height * 0.08 -
      Math.max(0, this.fromHome(at) - LEASH) * 0.4 -
      (leader ? Math.max(0, rangeBetween(at, leader) - range - 1) * 0.12 : 0) +
      (isShy ? Math.min(nearestTo(at), 4) * 0.15 : 0);
  }

  /** How well a battle stands. */
  standing(battle: Battle): number {
    if (battle.phase === 'lost') return -1000;
    const horde = sumOf(battle.enemies, (enemy) => {
      const { damage, rooted, boss, drumRange, rallyRange } = enemyStats(battle, enemy);
      const isWanted = rooted ? battle.aim === 'nests' : boss;
      const urgency = 1 + Math.max(0, 10 - this.fromHome(enemy)) * 0.04 + (isWanted ? 0.5 : 0);
      const ward = wardersOf(battle, enemy).length * 3;
      const burn = hasStatus(enemy, 'burning')
        ? Math.min(enemy.health, FIRE.damage * 1.5) * 0.7
        : 0;
      const oil = battle.chronicle && patchAt(battle, enemy)?.kind === 'oiled' ? 0.4 : 0;
      const sway = drumRange + rallyRange * 0.5;
      return (
        (enemy.health +
          1 +
          damage * 0.5 +
          ward +
          sway -
          burn -
          (hasStatus(enemy, 'pinned') || shiftAt(battle, enemy) ? 1 : 0) -
          oil) *
        urgency
      );
    });
    const heroes = sumOf(
      standingHeroes(battle),
      (hero) => 4 * Math.sqrt(hero.health) + hero.health + 4,
    );
    const fort = sumOf(battle.buildings, (building) => {
      const { kind, health } = building;
      if (isVital(kind)) return 9 * Math.sqrt(health);
      if (findEffect(building, 'makeshift')) return 0.8;
      if (isExpendable(kind)) return health * 0.5;
      return health + (buildingStats(battle, building).fires ? 1 : -2);
    });
    const carried = sumOf(battle.heroes, (hero) =>
      sumOf(hero.carrying, (kind) => SALVAGE[kind].gems * 0.4),
    );
    const usefulGems = battle.day < battle.waves.length ? battle.gems * 0.8 + carried : 0;
    return (
      heroes + fort + usefulGems - horde - this.objective.carryingLeft(battle) * OBJECTIVE_CELL
    );
  }

  private fromHome(at: Point): number {
    return Math.min(...this.homes.map((home) => rangeBetween(at, home)));
  }
}

import { leastBy, sumOf } from '../../core/lists';
import type { Point } from '../../core/point';
import { objectivesLeft } from '../aims';
import type { Battle } from '../battle';
import { attackStats, heroStats } from '../effects/stats';
import { nestsOf, standingHeroes } from '../lookup';
import { walkingDistances } from '../movement/walkingDistances';
import { bearsBell, bellsIn } from '../salvage';
import { cellAt, neighboursOf, type Board } from '../terrain/board';
import { atArmsLength } from '../terrain/range';
import type { Hero } from '../units';
import type { Style } from './style';

/** Stands in for the way from a cell that has none. */
const FAR = 60;
/** In cells of carrying: a bell that is ashore at all, and one that has still to be lifted. */
const BELL = { ashore: 10, lying: 6 };

type Distances = (from: Point) => number;

/** Cells to walk until one of the things is within arm's length. */
function distancesTo(board: Board, things: readonly Point[]): Distances {
  const beside = things.flatMap((thing) =>
    neighboursOf(board, thing).filter(
      (cell) => cellAt(board, cell).passage !== 'none' && atArmsLength(board, cell, thing),
    ),
  );
  const distanceOf = walkingDistances(board, beside);
  return (from) => Math.min(FAR, distanceOf(from));
}

/** How a bot goes about the bells or nests that are left: who runs the errand, and how far there is to go. */
export class ObjectivePlanner {
  private readonly runners: number[] = [];
  private readonly toTarget: Distances = () => 0;
  private readonly toBoat: Distances = () => 0;

  constructor(battle: Battle, style: Style) {
    if (objectivesLeft(battle) === 0) return;
    const { board, boat } = battle;
    const heroes = standingHeroes(battle);
    if (boat) {
      const bells = bellsIn(battle.salvage);
      const strongestFirst = heroes.toSorted(
        (a, b) => heroStats(battle, b).strength - heroStats(battle, a).strength,
      );
      const bearers = heroes.filter(bearsBell);
      // A fighting bot sends an escort along.
      const party = [...new Set([...bearers, ...strongestFirst])].slice(0, style.fights ? 2 : 1);
      this.runners = [...party, ...bearers].map(({ id }) => id);
      this.toBoat = distancesTo(board, [boat]);
      const nearest = leastBy(bells, this.toBoat);
      this.toTarget = distancesTo(board, bearers.length > 0 ? bearers : nearest ? [nearest] : []);
    } else if (style.fights) {
      const melee = heroes.filter((hero) => attackStats(battle, hero).range === 1);
      this.runners = (melee.length > 0 ? melee : heroes).map(({ id }) => id);
      const weakest = leastBy(nestsOf(battle), ({ health }) => health);
      this.toTarget = distancesTo(board, weakest ? [weakest] : []);
    }
  }

  isRunBy({ id }: Hero): boolean {
    return this.runners.includes(id);
  }

  /** How far a runner would have to go from a cell. */
  toGo(hero: Hero, from: Point): number {
    return bearsBell(hero) ? this.toBoat(from) : this.toTarget(from);
  }

  /** The work left in all the bells, in cells of carrying. */
  carryingLeft(battle: Battle): number {
    const lying = bellsIn(battle.salvage);
    return (
      sumOf(lying, (bell) => this.toBoat(bell) + BELL.lying + BELL.ashore) +
      sumOf(battle.heroes.filter(bearsBell), (bearer) => this.toBoat(bearer) + BELL.ashore)
    );
  }
}

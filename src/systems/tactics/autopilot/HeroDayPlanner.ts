import { itemAt, leastBy, sumOf } from '../../core/lists';
import { samePoint, type Point } from '../../core/point';
import { ticksIn } from '../../core/time';
import type { Battle, Salvage } from '../battle';
import { isIdle } from '../behaviours/jobs';
import type { Command } from '../commands/command';
import { refusalOf } from '../commands/execute';
import { isFind, SALVAGE } from '../content/resources';
import { battleStats } from '../effects/stats';
import { findsOf } from '../finds';
import { enemyAt } from '../lookup';
import { leastCost } from '../movement/stepCost';
import { cellAt, pointOf } from '../terrain/board';
import { rangeBetween } from '../terrain/range';
import { regionAt } from '../terrain/regions';
import type { Hero } from '../units';
import { damageDealt, urgencyOf } from './defences';
import { ObjectivePlanner } from './ObjectivePlanner';
import { frontsOf, groundsOf, healthOn, homeOf, type Front } from './sites';
import type { Style } from './style';

const TAKE_POSTS_TICKS = ticksIn(14);
/** With less day than this left, a find would not be dug out and home by dusk. */
const FIND_TICKS = ticksIn(40);
/** A fighter waits this many cells out from what a front makes for. */
const PICKET_CELLS = 5;
/** The damage that a hero is reckoned to do in a night. */
const HERO_DAMAGE = 12;

/** A place for each of some fighters, each in turn on the landing that the fort copes with worst. */
function picketsFor(battle: Battle, fronts: readonly Front[], fighters: number): Point[] {
  const dealt = damageDealt(battle, fronts);
  const gaps = battle.landings.flatMap((_, landing) => {
    const group = fronts.filter((front) => front.landing === landing);
    const heaviest = leastBy(group, (front) => -healthOn([front]));
    if (!heaviest) return [];
    const covered = sumOf(group, (front) => itemAt(dealt, fronts.indexOf(front))) / group.length;
    const at = heaviest.cells.at(-PICKET_CELLS) ?? homeOf(battle);
    return { at, health: healthOn(group) * urgencyOf(battle, heaviest) - covered };
  });
  return Array.from({ length: fighters }, () => {
    const worst = leastBy(gaps, ({ health }) => -health);
    if (worst) worst.health -= HERO_DAMAGE;
    return worst?.at ?? homeOf(battle);
  });
}

function worthOfFind({ kind }: Salvage): number {
  const { goods, workers = 0, throwable } = SALVAGE[kind];
  return goods.wood + goods.stone * 1.5 + workers * 26 + (throwable ? 10 : 0);
}

function isAfterFind(hero: Hero): boolean {
  return hero.activity === 'digging' || hero.carrying.some(isFind);
}

/** By day a bot's heroes fetch salvage, and then take their places for the night. */
export class HeroDayPlanner {
  private posted = { day: 0, heroes: new Set<number>() };

  constructor(private readonly style: Style) {}

  decide(battle: Battle): Command[] {
    if (battle.daylightTicks >= TAKE_POSTS_TICKS) return this.fetch(battle);
    if (this.posted.day !== battle.day) this.posted = { day: battle.day, heroes: new Set() };
    const { heroes: posted } = this.posted;
    const free = battle.heroes.filter((hero) => !posted.has(hero.id) && !isAfterFind(hero));
    for (const { id } of free) posted.add(id);
    return free.length > 0 ? this.takePosts(battle, free) : [];
  }

  /** The first hero goes for a find, if it is early enough. Crates are for the last, when there are finds. */
  private fetch(battle: Battle): Command[] {
    const { heroes, salvage, daylightTicks } = battle;
    const send = (hero: Hero | undefined, pieces: readonly Salvage[]): Command[] =>
      !hero || !isIdle(hero) || hero.carrying.length > 0
        ? []
        : pieces
            .map(({ id }): Command => ({ type: 'work', unit: hero.id, target: id }))
            .filter((command) => !refusalOf(battle, command))
            .slice(0, 1);
    const finds =
      daylightTicks < FIND_TICKS
        ? []
        : findsOf(battle).sort((a, b) => worthOfFind(b) - worthOfFind(a));
    const forFind = send(heroes[0], finds);
    const crates = salvage.filter(({ kind }) => !isFind(kind));
    return forFind.length > 0
      ? forFind
      : send(battleStats(battle).hasFinds ? heroes.at(-1) : heroes[0], crates);
  }

  private takePosts(battle: Battle, free: readonly Hero[]): Command[] {
    const { board, heroes } = battle;
    const objective = new ObjectivePlanner(battle, this.style);
    const fronts = frontsOf(battle);
    const routeCells = fronts.flatMap(({ cells }) => cells);
    const guards = heroes.filter((hero) => !objective.isRunBy(hero));
    const pickets = picketsFor(battle, fronts, guards.length);
    const drawback = (hero: Hero, cell: Point): number => {
      const picket = pickets[guards.indexOf(hero)];
      if (!picket) return objective.toGo(hero, cell);
      if (this.style.fights) return leastCost(cell, picket) - cellAt(board, cell).height;
      return -Math.min(...routeCells.map((other) => rangeBetween(other, cell)));
    };
    const taken: Point[] = [];
    return free.flatMap((hero): Command[] => {
      const cells = objective.isRunBy(hero)
        ? board.cells.map((_, index) => pointOf(board, index))
        : groundsOf(battle);
      const open = cells.filter(
        (cell) =>
          regionAt(board, cell) === regionAt(board, hero) &&
          cellAt(board, cell).building === null &&
          !enemyAt(battle, cell) &&
          !taken.some((other) => samePoint(other, cell)),
      );
      const post = leastBy(open, (cell) => drawback(hero, cell));
      if (!post) return [];
      taken.push(post);
      const move: Command = { type: 'move', unit: hero.id, waypoints: [post] };
      return hero.carrying.length > 0 ? [{ type: 'drop', hero: hero.id }, move] : [move];
    });
  }
}

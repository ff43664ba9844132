import { leastBy } from '../../core/lists';
import { samePoint, type Point } from '../../core/point';
import { ticksIn } from '../../core/time';
import type { Battle } from '../battle';
import { isIdle } from '../behaviours/jobs';
import type { Command } from '../commands/command';
import { refusalOf } from '../commands/execute';
import { enemyAt } from '../lookup';
import { leastCost } from '../movement/stepCost';
import { cellAt, pointOf } from '../terrain/board';
import { rangeBetween } from '../terrain/range';
import { regionAt } from '../terrain/regions';
import type { Hero } from '../units';
import { Errand } from './Errand';
import { frontsOf, groundsOf, healthOn, homeOf } from './sites';
import type { Style } from './style';

const TAKE_POSTS_TICKS = ticksIn(14);
/** A fighter waits this many cells out from the keep, along the heaviest front. */
const PICKET_CELLS = 5;

function postFor(battle: Battle, hero: Hero, style: Style): Point | undefined {
  const { board } = battle;
  const errand = new Errand(battle, style);
  const fronts = frontsOf(battle);
  const byLanding = battle.landings.map((_, landing) =>
    fronts.filter((front) => front.landing === landing),
  );
  const picket =
    leastBy(byLanding, (group) => -healthOn(group))?.[0]?.cells.at(-PICKET_CELLS) ?? homeOf(battle);
  const routeCells = fronts.flatMap(({ cells }) => cells);
  const isRunner = errand.isRunBy(hero);
  const cells = isRunner ? board.cells.map((_, index) => pointOf(board, index)) : groundsOf(battle);
  const open = cells.filter(
    (cell) =>
      regionAt(board, cell) === regionAt(board, hero) &&
      cellAt(board, cell).building === null &&
      !enemyAt(battle, cell) &&
      !battle.heroes.some(
        (other) => other !== hero && samePoint(other.waypoints[0] ?? other, cell),
      ),
  );
  if (isRunner) return leastBy(open, (cell) => errand.toGo(hero, cell));
  return leastBy(open, (cell) =>
    style.fights
      ? leastCost(cell, picket) - cellAt(board, cell).height
      : -Math.min(...routeCells.map((other) => rangeBetween(other, cell))),
  );
}

/** By day a bot's heroes fetch salvage, and then take their places for the night. */
export function choreFor(battle: Battle, style: Style): Command | undefined {
  for (const hero of battle.heroes.filter(isIdle)) {
    const isLate = battle.daylightTicks < TAKE_POSTS_TICKS;
    if (hero.carrying.length > 0 && isLate) return { type: 'drop', hero: hero.id };
    if (isLate) {
      const post = postFor(battle, hero, style);
      if (post && !samePoint(post, hero)) return { type: 'move', unit: hero.id, waypoints: [post] };
    } else if (hero === battle.heroes[0] && hero.carrying.length === 0) {
      const fetches = battle.salvage.map(({ id }): Command => ({
        type: 'work',
        unit: hero.id,
        target: id,
      }));
      const fetch = fetches.find((command) => !refusalOf(battle, command));
      if (fetch) return fetch;
    }
  }
  return undefined;
}

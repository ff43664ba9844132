import { offsetBy, stepAcross, type Side } from '../../core/compass';
import { leastBy, sumOf } from '../../core/lists';
import { samePoint, type Point } from '../../core/point';
import type { Battle } from '../battle';
import { plotAt } from '../building/footprint';
import { placementRefusal } from '../building/placement';
import { upgradeOf, withWorksDone } from '../building/works';
import { flowFieldsOf } from '../combat/flowFields';
import type { Command } from '../commands/command';
import { forecast } from '../commands/execute';
import { structureOf } from '../content/buildings';
import { isCliffBetween } from '../movement/stepCost';
import { cellAt } from '../terrain/board';
import { cutsOff, healthOn, type Front } from './sites';

const LONGEST_ARM = 4;
/** Barriers go this many cells from the keep, where its weapons can cover them. */
const FROM_KEEP = { least: 2, most: 8 };
/** Half-cells of delay, on average over the horde, below which a piece of wall is not worth its wood. */
const LEAST_DELAY_A_PIECE = 0.25;

/** Cells that can be walled, going one way from a cell until the land itself bars the way. */
function armFrom(battle: Battle, from: Point, side: Side): Point[] {
  const cells: Point[] = [];
  for (let at = from; cells.length < LONGEST_ARM;) {
    const next = offsetBy(at, stepAcross(side));
    const isBarred = isCliffBetween(cellAt(battle.board, at), cellAt(battle.board, next), side);
    if (isBarred || placementRefusal(battle, plotAt('wall', next, 0))) break;
    cells.push((at = next));
  }
  return cells;
}

function delayOn(battle: Battle, fronts: readonly Front[]): number {
  const approach = flowFieldsOf(withWorksDone(battle));
  const delays = sumOf(
    fronts,
    (front) =>
      healthOn([front]) *
      approach(front).costFrom(battle.landings[front.landing] ?? { x: 0, y: 0 }),
  );
  return delays / healthOn(fronts);
}

/** The line of wall, with a gate where there is one to be had, that most delays the horde for its length. */
export function bestBarrier(
  battle: Battle,
  fronts: readonly Front[],
  hasGates: boolean,
): Command[] | undefined {
  const rich = {
    ...battle,
    stock: { wood: Number.MAX_SAFE_INTEGER, stone: Number.MAX_SAFE_INTEGER },
  };
  const crossings = fronts
    .flatMap(({ cells }) => cells.slice(-FROM_KEEP.most, -FROM_KEEP.least))
    .filter((cell, index, cells) => cells.findIndex((other) => samePoint(other, cell)) === index)
    .filter((cell) => !placementRefusal(rich, plotAt('wall', cell, 0)));
  const before = delayOn(battle, fronts);
  const lines = crossings.flatMap((middle) =>
    (
      [
        [0, 2],
        [1, 3],
      ] as const
    ).map((sides) => {
      const cells = [middle, ...sides.flatMap((side) => armFrom(rich, middle, side))];
      const commands = cells.map((at): Command => ({
        type: 'build',
        kind: hasGates && at === middle ? 'gate' : 'wall',
        at,
        facing: 0,
      }));
      const { after, refusal } = forecast(rich, commands);
      const shutsOut = cutsOff(battle, after.board);
      return {
        commands,
        worth: refusal || shutsOut ? 0 : (delayOn(after, fronts) - before) / cells.length,
      };
    }),
  );
  return leastBy(lines, ({ worth }) => (worth > LEAST_DELAY_A_PIECE ? -worth : Infinity))?.commands;
}

/** Stone for the rampart that the most enemies will have to break. */
export function bestReinforcement(battle: Battle, fronts: readonly Front[]): Command | undefined {
  const weak = battle.buildings.filter(
    (building) => structureOf(building.kind).rampart && upgradeOf(battle, building),
  );
  const pressureOn = (at: Point): number =>
    healthOn(fronts.filter(({ cells }) => cells.some((cell) => samePoint(cell, at))));
  const building = leastBy(weak, (rampart) =>
    pressureOn(rampart) > 0 ? -pressureOn(rampart) : Infinity,
  );
  return building && { type: 'upgrade', building: building.id };
}

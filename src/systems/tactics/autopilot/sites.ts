import { offsetBy, SIDES } from '../../core/compass';
import { sumOf } from '../../core/lists';
import type { Point } from '../../core/point';
import type { Battle } from '../battle';
import { doorsteps, middleOf, plotAt, type Plot } from '../building/footprint';
import { boardWithSite, groundRefusal, placementRefusal } from '../building/placement';
import { pathsTonight, type HordePath } from '../combat/hordePaths';
import type { CommandOf } from '../commands/command';
import { structureOf, type BuildingKind } from '../content/buildings';
import { arrivalStats } from '../elites';
import { cellOf, keepOf, vitalBuildings } from '../lookup';
import { bellsIn } from '../salvage';
import { indexOf, neighboursOf, type Board } from '../terrain/board';
import { cellsAround } from '../terrain/range';
import { NO_REGION, regionAt } from '../terrain/regions';

/** A route, with how many enemies will take it. */
export interface Front extends HordePath {
  readonly count: number;
  /** Of each. */
  readonly health: number;
}

export interface Wish {
  readonly command: CommandOf<'build' | 'upgrade'>;
  readonly worth: number;
}

const BUILDING_RADIUS = 8;

export function frontsOf(battle: Battle): Front[] {
  return pathsTonight(battle).map((route) => ({
    ...route,
    health: arrivalStats(battle, route).health,
    count: route.arrivals.length,
  }));
}

export function healthOn(fronts: readonly Front[]): number {
  return sumOf(fronts, ({ health, count }) => health * count);
}

export function homeOf(battle: Battle): Point {
  const keep = keepOf(battle);
  return keep ? cellOf(middleOf(keep)) : { x: 0, y: 0 };
}

/** The cells near the keep or a beacon, each once. */
export function groundsOf(battle: Battle): Point[] {
  const { board } = battle;
  const cells = vitalBuildings(battle).flatMap((building) =>
    cellsAround(board, offsetBy(building, { x: 1, y: 1 }), BUILDING_RADIUS),
  );
  return [...new Map(cells.map((cell) => [indexOf(board, cell), cell])).values()];
}

/** Whether building would part places that heroes must be able to walk between. */
export function cutsOff(battle: Battle, after: Board): boolean {
  const { board, boat, landings, heroes, salvage } = battle;
  const places = [
    ...landings,
    ...heroes,
    ...bellsIn(salvage),
    ...(boat ? neighboursOf(board, boat) : []),
    ...vitalBuildings(battle).flatMap((building) => doorsteps(board, building)),
  ].filter((at) => regionAt(after, at) !== NO_REGION);
  const parts = (of: Board): number => new Set(places.map((at) => regionAt(of, at))).size;
  return parts(after) > parts(board);
}

/** The best of some places for a building, whether or not it can be afforded yet. */
export function bestSite(
  battle: Battle,
  kind: BuildingKind,
  worthOf: (plot: Plot) => number,
  places = groundsOf(battle),
): Wish | undefined {
  const {
    size: [along, across],
    throws,
  } = structureOf(kind);
  const facings = along === across && !throws ? SIDES.slice(0, 1) : SIDES;
  const wishes = places.flatMap((at) =>
    facings.flatMap((facing) => {
      const plot = plotAt(kind, at, facing);
      if (groundRefusal(battle.board, plot)) return [];
      return { plot, worth: worthOf(plot), command: { type: 'build' as const, kind, at, facing } };
    }),
  );
  return wishes
    .sort((a, b) => b.worth - a.worth)
    .find(
      ({ plot }) =>
        (placementRefusal(battle, plot) ?? 'tooDear') === 'tooDear' &&
        !cutsOff(battle, boardWithSite(battle.board, plot, battle.nextId)),
    );
}

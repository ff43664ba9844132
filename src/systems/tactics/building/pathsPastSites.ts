import type { Point } from '../../core/point';
import type { Battle } from '../battle';
import { flowFieldsOf } from '../combat/flowFields';
import { routeFromLanding, type HordePath } from '../combat/hordePaths';
import { baseEnemyStats } from '../effects/stats';
import { rangeBetween } from '../terrain/range';
import { nearestPart, type Plot } from './footprint';
import { addBuilding, withWorksDone } from './works';

/**
 * Tonight's `paths` as they would be with more buildings. A building only makes the ways through
 * and beside it dearer, so a path that passes none is still the best, and needs no search.
 */
export function pathsPastSites(
  battle: Battle,
  paths: readonly HordePath[],
  plots: readonly Plot[],
): HordePath[] {
  const isBesideSite = (cell: Point): boolean =>
    plots.some((plot) => rangeBetween(nearestPart(plot, cell), cell) <= 1);
  // A flier makes for where its walk would end, which a building anywhere on that walk may move.
  const mayChange = ({ kind, cells }: HordePath): boolean =>
    baseEnemyStats(kind).flies || cells.some(isBesideSite);
  if (!paths.some(mayChange)) return [...paths];

  const after = withWorksDone(battle);
  for (const plot of plots) addBuilding(after, plot, true);
  const approach = flowFieldsOf(after);
  return paths.map((path) =>
    mayChange(path) ? { ...path, cells: routeFromLanding(after, approach, path) } : path,
  );
}

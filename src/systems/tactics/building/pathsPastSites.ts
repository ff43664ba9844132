import type { Point } from '../../core/point';
import type { Battle } from '../battle';
import { flowFieldsOf, type HordePath } from '../combat/hordePaths';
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
  const crossed = paths.filter(({ cells }) => cells.some(isBesideSite));
  if (crossed.length === 0) return [...paths];
  const after = withWorksDone(battle);
  for (const plot of plots) addBuilding(after, plot, true);
  const fieldOf = flowFieldsOf(after);
  return paths.map((path) => {
    const [start] = path.cells;
    if (!start || !crossed.includes(path)) return path;
    return { ...path, cells: [start, ...fieldOf(path).routeFrom(start)] };
  });
}

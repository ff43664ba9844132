import { PICTURE_STOPS } from '../../platform/art/generated/pictures';
import { itemAt } from '../../systems/core/lists';
import { clamp } from '../../systems/core/numbers';
import { MISSION_IDS } from '../../systems/maps/missions';
import { CAMPAIGN_REGIONS } from '../../systems/progress/roads';

/** The chart is painted twice, for a screen held either way. */
export type ChartShape = 'tall' | 'wide';

/** In percent of the chart's width and height. */
export type ChartPoint = readonly [left: number, top: number];

export interface ChartLeg {
  readonly isBySea: boolean;
  readonly path: string;
  readonly middle: ChartPoint;
}

/** The picture's stops are a fort and then three bends, over and over. */
const STOPS_A_LEG = 4;
const FORTS_A_REGION = MISSION_IDS.length / CAMPAIGN_REGIONS.length;

const stopsOf = (shape: ChartShape): readonly ChartPoint[] => PICTURE_STOPS[`chart-${shape}`];

/** A Catmull-Rom curve, which passes through every point. */
function curveThrough(points: readonly ChartPoint[]): string {
  const at = (index: number): ChartPoint => itemAt(points, clamp(index, 0, points.length - 1));
  const handle = (index: number, side: number): string =>
    ([0, 1] as const)
      .map((axis) => at(index)[axis] + (side * (at(index + 1)[axis] - at(index - 1)[axis])) / 6)
      .join();
  const bends = points
    .slice(1)
    .map((end, index) => `C${handle(index, 1)} ${handle(index + 1, -1)} ${end.join()}`);
  return `M${at(0).join()}${bends.join('')}`;
}

export function fortPoint(shape: ChartShape, mission: number): ChartPoint {
  return itemAt(stopsOf(shape), mission * STOPS_A_LEG);
}

/** The way that leads to a mission from the one before it. */
export function legTo(shape: ChartShape, mission: number): ChartLeg {
  const points = stopsOf(shape).slice((mission - 1) * STOPS_A_LEG, mission * STOPS_A_LEG + 1);
  return {
    isBySea: mission % FORTS_A_REGION === 0,
    path: curveThrough(points),
    middle: itemAt(points, STOPS_A_LEG / 2),
  };
}

/** The chart never mirrors, so these are not logical properties. */
export function pinnedAt([left, top]: ChartPoint): { left: string; top: string } {
  return { left: `${left}%`, top: `${top}%` };
}

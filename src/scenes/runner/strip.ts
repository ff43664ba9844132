import type { Surface } from '../../systems/runner/content/shapes';
import { LANE_WIDTH } from '../../systems/runner/lanes';
import type { Segment } from '../../systems/runner/track/segment';
import type { Waypoint } from '../../systems/runner/track/waypointManager';

/** Metres from the middle line. */
export const ROAD_EDGE = LANE_WIDTH * 1.5;
export const KERB_EDGE = ROAD_EDGE + 0.36;

/** Cliffs spread by this much for each metre that they fall, or they would not show from above. */
export const CLIFF_SPREAD = 0.72;

export const ROAD_SIDES = [-1, 1] as const;

export type RoadSide = (typeof ROAD_SIDES)[number];

/** A line across the causeway. */
export interface CrossSection {
  readonly middle: Waypoint;
  /** Where the land ends on the left, which is negative, and on the right. */
  readonly shores: readonly [number, number];
}

/** Half a beat of causeway: the unit in which ground is drawn and scenery is placed. */
export interface Strip {
  readonly segment: Segment;
  readonly index: number;
  /** The beat at its middle. */
  readonly beat: number;
  readonly near: CrossSection;
  readonly far: CrossSection;
  readonly surface: Surface;
  /** It is the first land after a bridge, so its cliff faces the camera. */
  readonly isLandfall: boolean;
  /** Between a fork's parting and its meeting, the left way's strip holds the right way's. */
  twin?: Strip;
}

export function shoreOn({ shores }: CrossSection, side: RoadSide): number {
  return side < 0 ? shores[0] : shores[1];
}

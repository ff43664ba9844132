import { hazardRules } from '../content/hazards';
import { LANE_WIDTH } from '../lanes';
import type { Hazard, Spot } from './elements';
import { STILL } from './motions';

/** Where a hazard is when the hero has come to `heroDistance`. Rules and views both ask here. */
export function hazardSpot(hazard: Hazard, beatLength: number, heroDistance: number): Spot {
  const beatsAway = (hazard.distance - heroDistance) / beatLength;
  const moved = hazardRules(hazard.kind).motion?.(beatsAway, hazard.lane, hazard.side) ?? STILL;
  return {
    distance: hazard.distance + moved.beats * beatLength,
    x: (hazard.lane + moved.lanes) * LANE_WIDTH,
    height: moved.lift,
  };
}

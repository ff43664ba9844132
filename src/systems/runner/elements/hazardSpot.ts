import { hazardRules } from '../content/hazards';
import { LANE_WIDTH } from '../lanes';
import type { Hazard, Spot } from './elements';
import { STILL, strewn, type Motion } from './motions';

function motionOf({ kind, isThrown }: Hazard): Motion | undefined {
  return isThrown ? strewn : hazardRules(kind).motion;
}

/** Where a hazard is when the hero has come to `heroDistance`. Rules and views both ask here. */
export function hazardSpot(hazard: Hazard, beatLength: number, heroDistance: number): Spot {
  const beatsAway = (hazard.distance - heroDistance) / beatLength;
  const moved = motionOf(hazard)?.(beatsAway, hazard.lane, hazard.side) ?? STILL;
  return {
    distance: hazard.distance + moved.beats * beatLength,
    x: (hazard.lane + moved.lanes) * LANE_WIDTH,
    height: moved.lift,
  };
}

import { itemAt } from '../../core/lists';
import type { ShapeName } from '../content/shapes';
import { RUN_IN_BEATS, RUN_OUT_BEATS } from '../elements/pattern';
import type { Pattern } from '../elements/pattern';
import { placePattern } from '../elements/placePattern';
import { createBody } from '../hero/body';
import { LANES } from '../lanes';
import type { Lane } from '../lanes';
import { createSegment, distanceAtBeat } from '../track/segment';
import { planInputs } from './planner';
import { momentsBetween } from './moments';

/**
 * The lanes from which a pattern cannot be run fairly, at the pace of a given distance.
 * A pattern that is entered at rest from any lane, and left at rest, can follow any other.
 */
export function unfairEntries(pattern: Pattern, distance: number, shape: ShapeName): Lane[] {
  const start = { distance, x: 0, y: 0, z: 0, sine: 0, grade: 0 };
  const segment = createSegment(0, shape, itemAt(pattern.regions, 0), start);
  placePattern(segment, pattern, RUN_IN_BEATS, 1);
  const end = distanceAtBeat(segment, RUN_IN_BEATS + pattern.beats - 1 + RUN_OUT_BEATS);
  const moments = momentsBetween(segment, distance, end);
  return LANES.filter((lane) => !planInputs(createBody(lane), moments));
}

import { toLane } from '../lanes';
import type { Segment } from '../track/segment';
import type { Body } from './body';

/** The way that the wind blows a hero who runs from one distance to another, if it does. */
export function gustBetween({ gusts }: Segment, from: number, to: number): -1 | 1 | undefined {
  for (const { distance, side } of gusts) if (from < distance && distance <= to) return side;
  return undefined;
}

/** One lane over, on the ground or in the air. The kerb stops it. */
export function blow(body: Body, side: -1 | 1): void {
  body.lane = toLane(body.lane + side);
}

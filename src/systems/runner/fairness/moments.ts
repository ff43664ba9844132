import { TICKS_PER_SECOND } from '../../core/time';
import { floorHeightAt } from '../elements/floor';
import { hitBoxes } from '../hero/contact';
import type { HitBox } from '../hero/contact';
import { laneAt, LANES } from '../lanes';
import type { Lane } from '../lanes';
import { speedOn } from '../track/segment';
import type { Segment } from '../track/segment';

/** What the hero meets in one tick. No command changes it, so it is worked out once. */
export interface Moment {
  /** The floor's height in each lane. */
  floors: number[];
  boxes: HitBox[];
  /** The lane of the next thing worth picking up, if one is near. */
  prize: Lane | undefined;
}

const PRIZE_BEATS = 2.2;

/** Every tick of running a segment from one distance to another, with no power-up. */
export function momentsBetween(segment: Segment, start: number, end: number): Moment[] {
  const prizes = segment.pickups.filter((pickup) => pickup.kind !== 'skyGem');
  const moments: Moment[] = [];
  for (let from = start; from < end;) {
    const to = from + speedOn(segment, from) / TICKS_PER_SECOND;
    const prize = prizes.find((pickup) => pickup.distance > to);
    const isNear = prize && prize.distance < to + PRIZE_BEATS * segment.beatLength;
    moments.push({
      floors: LANES.map((lane) => floorHeightAt(segment, to, lane)),
      boxes: hitBoxes(segment, from, to),
      prize: isNear ? laneAt(prize.x) : undefined,
    });
    from = to;
  }
  return moments;
}

import { TICKS_PER_SECOND } from '../../core/time';
import { isCargo } from '../content/cargo';
import type { Pickup } from '../elements/elements';
import { floorHeightAt } from '../elements/floor';
import { hitBoxes } from '../hero/contact';
import type { HitBox } from '../hero/contact';
import { laneAt, LANES } from '../lanes';
import type { Lane } from '../lanes';
import { speedOn } from '../track/segment';
import type { Segment } from '../track/segment';

/** What the hero meets in one tick. No command changes it, so it is worked out once. */
export interface TrackMoment {
  /** The floor's height in each lane. */
  floors: number[];
  boxes: HitBox[];
  /** The lane of the next thing worth picking up, if one is near. */
  prize: Lane | undefined;
}

const PRIZE_BEATS = 2.2;

/** Every tick of running a segment from one distance to another, with no power-up. */
export function momentsBetween(segment: Segment, start: number, end: number): TrackMoment[] {
  const prizes = segment.pickups.filter((pickup) => pickup.kind !== 'skyGem');
  const cargo = prizes.filter((pickup) => isCargo(pickup.kind));
  const moments: TrackMoment[] = [];
  for (let from = start; from < end;) {
    const to = from + speedOn(segment, from) / TICKS_PER_SECOND;
    const isNear = ({ distance }: Pickup): boolean =>
      distance > to && distance < to + PRIZE_BEATS * segment.beatLength;
    const prize = cargo.find(isNear) ?? prizes.find(isNear);
    moments.push({
      floors: LANES.map((lane) => floorHeightAt(segment, to, lane)),
      boxes: hitBoxes(segment, from, to),
      prize: prize && laneAt(prize.x),
    });
    from = to;
  }
  return moments;
}

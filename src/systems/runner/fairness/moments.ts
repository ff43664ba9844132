import { itemAt } from '../../core/lists';
import { TICKS_PER_SECOND } from '../../core/time';
import { isCargo } from '../content/cargo';
import type { Pickup } from '../elements/elements';
import { floorHeightAt } from '../elements/floor';
import { STEP_UP } from '../hero/body';
import { hitBoxes, type HitBox } from '../hero/contact';
import { gustBetween } from '../hero/gusts';
import { laneAt, LANES, type Lane } from '../lanes';
import { partingOf } from '../track/fork';
import { beatAt, speedOn, type Segment } from '../track/segment';
import { isAloft, type Line } from './line';

/** What the hero meets in one tick. No command changes it, so it is worked out once. */
export interface TrackMoment {
  /** The floor's height in each lane. */
  floors: number[];
  /** A floor steps up here by more than can be walked. */
  hasLedge?: boolean;
  boxes: HitBox[];
  gust?: -1 | 1;
  /** The lane that a bot would rather be in. */
  prize: Lane | undefined;
  /** A jump from that lane now would reach a cache. */
  invitesJump?: boolean;
}

const PRIZE_BEATS = 2.2;
/** A bot makes for its line's next lane this many beats before the waypoint. */
const LINE_LEAD_BEATS = 0.95;
/** Ticks before a cache between which a jump reaches it, whenever the input lands. */
const JUMP_FOR_CACHE = { from: 22, to: 13 };

/** The lane of the next thing worth picking up, if one is near. */
function laneOfPickups(segment: Segment): (distance: number) => Lane | undefined {
  const prizes = segment.pickups.filter((pickup) => pickup.kind !== 'skyGem');
  const cargo = prizes.filter((pickup) => isCargo(pickup.kind));
  return (to) => {
    const isNear = ({ distance }: Pickup): boolean =>
      distance > to && distance < to + PRIZE_BEATS * segment.beatLength;
    const prize = cargo.find(isNear) ?? prizes.find(isNear);
    return prize && laneAt(prize.x);
  };
}

/**
 * Every tick of running a segment from one distance to another, with no power-up. `line` is the
 * lane to prefer on each beat. Without one, the gems lead.
 */
export function momentsBetween(
  segment: Segment,
  start: number,
  end: number,
  line?: Line,
): TrackMoment[] {
  const { way } = segment;
  const laneFor = line
    ? (to: number) => line.lanes[Math.floor(beatAt(segment, to) + LINE_LEAD_BEATS)]
    : laneOfPickups(segment);
  const leaps = line?.leaps ?? segment.pickups.filter((pickup) => isAloft(segment, pickup));
  const moments: TrackMoment[] = [];
  for (let from = start; from < end;) {
    const stride = speedOn(segment, from) / TICKS_PER_SECOND;
    const to = from + stride;
    const prize = way && to < partingOf(segment) + segment.beatLength ? way.side : laneFor(to);
    const floors = LANES.map((lane) => floorHeightAt(segment, to, lane));
    const before = moments.at(-1)?.floors ?? floors;
    moments.push({
      floors,
      hasLedge: floors.some((floor, lane) => floor > itemAt(before, lane) + STEP_UP),
      boxes: hitBoxes(segment, from, to).filter(({ hazard }) => hazard.state !== 'down'),
      gust: gustBetween(segment, from, to),
      prize,
      invitesJump: leaps.some(
        ({ distance, x }) =>
          laneAt(x) === prize &&
          distance < to + JUMP_FOR_CACHE.from * stride &&
          distance > to + JUMP_FOR_CACHE.to * stride,
      ),
    });
    from = to;
  }
  return moments;
}

import { itemAt } from '../../core/lists';
import { clamp, progress } from '../../core/numbers';
import type { ForkPrizes } from '../content/prizes';
import { SHAPES } from '../content/shapes';
import type { Lane } from '../lanes';
import { layWaypoints, profileAt, SINE_OF_30_DEGREES } from './curve';
import { distanceAtBeat, type Segment, type Way } from './segment';
import type { Waypoint } from './waypointManager';

/**
 * The beats of a fork. The ways share a clear road up to the `parting`, which is 2.5 s in at the
 * quickest beat. They are wholly `apart` until the `prize`, and are one road again at the `meeting`.
 */
export const FORK_BEATS = { parting: 9, apart: 13, prize: 51, meeting: 55 };

/** A way swings out by this share of what is left of its spread on each beat, for so many beats. */
const SWING = { share: 0.42, beats: 8 };

/** The sine of the right way's heading on each beat after the parting: sharp at first, then easing. */
function swingOut(spread: number, beatLength: number): number[] {
  let left = spread;
  return Array.from({ length: SWING.beats }, () => {
    const sine = Math.min(SINE_OF_30_DEGREES, (left * SWING.share) / beatLength);
    left -= sine * beatLength;
    return sine;
  });
}

/** Each way mirrors the other, and comes in as it went out. So they are as long, and end together. */
function layWay({ shape: name, start, beatLength }: Segment, side: -1 | 1): Waypoint[] {
  const shape = SHAPES[name];
  const { parting, meeting } = FORK_BEATS;
  const swing = swingOut(shape.fork?.spread ?? 0, beatLength);
  return layWaypoints(shape, start, beatLength, (beat) => {
    if (beat <= parting || beat >= meeting) return 0;
    const bend = profileAt(shape.bends ?? [], progress(beat, parting, meeting));
    const sine = (swing[beat - parting - 1] ?? 0) - (swing[meeting - beat - 1] ?? 0);
    // Adding 0 turns -0, which JSON would lose, into 0.
    return side * clamp(sine + bend * SINE_OF_30_DEGREES, -0.5, 0.5) + 0;
  });
}

/** Makes a bare segment into a fork. Gives its safe way, which holds the bold one. */
export function createFork(bare: Segment, boldSide: -1 | 1, prizes: ForkPrizes): Segment {
  const wayOf = (way: Way): Segment => {
    const waypoints = layWay(bare, way.side);
    const end = Object.assign(itemAt(waypoints, waypoints.length - 1), { x: bare.start.x });
    return { ...structuredClone(bare), way, end, manager: { waypoints, passed: 0, next: null } };
  };
  return {
    ...wayOf({ side: boldSide < 0 ? 1 : -1, isBold: false, prize: prizes.safe }),
    otherWay: wayOf({ side: boldSide, isBold: true, prize: prizes.bold }),
  };
}

/** The way that the hero is on, or would take by doing nothing, and then any other. */
export function waysOf(segment: Segment): Segment[] {
  return segment.otherWay ? [segment, segment.otherWay] : [segment];
}

/** The way that a lane leads to. The middle one leads to the safe way. */
export function wayFrom(segment: Segment, lane: Lane): Segment {
  const isBold = waysOf(segment).some(({ way }) => way?.isBold && way.side === lane);
  return waysOf(segment).find(({ way }) => way?.isBold === isBold) ?? segment;
}

export function partingOf(segment: Segment): number {
  return distanceAtBeat(segment, FORK_BEATS.parting);
}

/** Puts the hero on the current fork's other chain of waypoints. */
export function switchWays(track: { current: Segment }): void {
  const { current: left } = track;
  const { otherWay: taken } = left;
  if (!taken) return;
  delete left.otherWay;
  taken.otherWay = left;
  taken.manager.passed = left.manager.passed;
  taken.manager.next = left.manager.next;
  left.manager.next = null;
  track.current = taken;
}

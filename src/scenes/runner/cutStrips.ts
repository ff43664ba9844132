import { firstIndexWhere } from '../../systems/core/lists';
import { lerp, progress, smoothstep } from '../../systems/core/numbers';
import { onceEach } from '../../systems/core/onceEach';
import { noiseAt } from '../../systems/core/random';
import { SHAPES, type Surface } from '../../systems/runner/content/shapes';
import { LANE_WIDTH } from '../../systems/runner/lanes';
import { cosineOf } from '../../systems/runner/track/curve';
import { GATE_BEAT } from '../../systems/runner/track/finish';
import { FORK_BEATS } from '../../systems/runner/track/fork';
import { distanceAtBeat, pointOn, type Segment } from '../../systems/runner/track/segment';
import { segmentsOf, type Track } from '../../systems/runner/track/trackGenerator';
import type { Waypoint } from '../../systems/runner/track/waypointManager';
import { KERB_EDGE, type CrossSection, type RoadSide, type Strip } from './strip';

/** The road behind the hero at the start of a run. */
const STRIPS_BEFORE_START = 10;
const SHORE_WAVELENGTH = 9;
/** The land spreads this far each way to carry a fort's walls. */
const YARD_REACH = 11.6;
const STAIR_GRADE = 0.05;

/** How much of its usual verge a way has on the side of the water between a fork's ways. */
const INNER_BREADTH = 0.2;

/** The first and last beats of a segment's bridge, if it has one. */
function bridgeOf({ shape, way }: Segment): readonly [number, number] | undefined {
  const { surface, beats, fork } = SHAPES[shape];
  if (fork?.isBoldBridged && way?.isBold) return [FORK_BEATS.apart, FORK_BEATS.prize];
  return surface === 'bridge' ? [1, beats - 1] : undefined;
}

/** Beats from a bridge's deck: positive on the land at its ends, and negative on it. */
export function beatsFromBridge(segment: Segment, beat: number): number {
  const bridge = bridgeOf(segment);
  return bridge ? Math.max(bridge[0] - beat, beat - bridge[1]) : Infinity;
}

function isParted({ way }: Segment, beat: number): boolean {
  return way !== undefined && beat > FORK_BEATS.parting && beat < FORK_BEATS.meeting;
}

/** Land between the ways reaches just over the fork's middle line, where the mesh cuts it off. */
function innerShore(segment: Segment, middle: Waypoint, side: RoadSide): number {
  if (SHAPES[segment.shape].fork?.round === 'water')
    return shoreAt(middle.distance, side, INNER_BREADTH);
  const toMiddleLine = Math.abs(middle.x - segment.start.x) / cosineOf(middle.sine);
  return side * Math.max(KERB_EDGE + 0.1, toMiddleLine + 0.1);
}

function shoreAt(distance: number, side: -1 | 1, breadth: number): number {
  const place = distance / SHORE_WAVELENGTH + side / 4;
  const knot = Math.floor(place);
  const swell = lerp(noiseAt(knot, side), noiseAt(knot + 1, side), smoothstep(place - knot));
  return side * (KERB_EDGE + breadth * (0.35 + swell * swell * LANE_WIDTH * 1.9));
}

function sectionAt(segment: Segment, beat: number): CrossSection {
  const distance = distanceAtBeat(segment, beat);
  const { start } = segment;
  const middle = beat < 0 ? { ...start, distance, y: distance } : pointOn(segment, distance);
  const breadth = lerp(0.45, 1, progress(beatsFromBridge(segment, beat), 0, 1));
  const yard =
    segment.shape === 'fort' ? smoothstep(progress(beat, GATE_BEAT - 4, GATE_BEAT - 1)) : 0;
  const shore = (side: RoadSide): number =>
    isParted(segment, beat) && side !== segment.way?.side
      ? innerShore(segment, middle, side)
      : lerp(shoreAt(distance, side, breadth), side * YARD_REACH, yard);
  return { middle, shores: [shore(-1), shore(1)] };
}

function surfaceAt(segment: Segment, beat: number): Surface {
  const { surface = 'road', beats } = SHAPES[segment.shape];
  if (beatsFromBridge(segment, beat) < 0) return 'bridge';
  if (beat < 1 || beat > beats - 1) return 'road';
  const { grade } = pointOn(segment, distanceAtBeat(segment, beat));
  return surface === 'stairs' && Math.abs(grade) < STAIR_GRADE ? 'road' : surface;
}

function cutStrips(segment: Segment): Strip[] {
  const strips: Strip[] = [];
  const first = segment.id === 0 ? -STRIPS_BEFORE_START : 0;
  for (let index = first; index < SHAPES[segment.shape].beats * 2; index++) {
    const last = strips.at(-1);
    const beat = index / 2 + 0.25;
    const surface = surfaceAt(segment, beat);
    strips.push({
      segment,
      index,
      beat,
      near: last?.far ?? sectionAt(segment, index / 2),
      far: sectionAt(segment, (index + 1) / 2),
      surface,
      isLandfall: last?.surface === 'bridge' && surface !== 'bridge',
    });
  }
  return strips;
}

const stripsOfWay = onceEach(cutStrips);

/** A fork's strips are its left way's, whichever way is run, so the mesh is not laid again at the parting. */
function stripsOf(segment: Segment): Strip[] {
  if (!segment.otherWay) return stripsOfWay(segment);
  const [left, right] =
    segment.way?.side === -1 ? [segment, segment.otherWay] : [segment.otherWay, segment];
  const twins = stripsOfWay(right);
  const strips = stripsOfWay(left);
  for (const strip of strips) if (isParted(left, strip.beat)) strip.twin = twins[strip.index];
  return strips;
}

/** Cut once for each segment, when it first comes into sight, and forgotten with it. */
export function stripsBetween(track: Track, from: number, to: number): Strip[] {
  const strips = [];
  for (const { segment } of segmentsOf(track)) {
    if (segment.start.distance >= to) continue;
    const all = stripsOf(segment);
    const first = firstIndexWhere(all, ({ far }) => far.middle.distance > from);
    const end = firstIndexWhere(all, ({ near }) => near.middle.distance >= to);
    strips.push(...all.slice(first, end));
  }
  return strips;
}

import { itemAt } from '../../systems/core/lists';
import { lerp, progress, smoothstep } from '../../systems/core/numbers';
import { onceEach } from '../../systems/core/onceEach';
import { noiseAt } from '../../systems/core/random';
import { SHAPES } from '../../systems/runner/content/shapes';
import type { Surface } from '../../systems/runner/content/shapes';
import { LANE_WIDTH } from '../../systems/runner/lanes';
import { GATE_BEAT } from '../../systems/runner/track/finish';
import { distanceAtBeat, pointOn } from '../../systems/runner/track/segment';
import type { Segment } from '../../systems/runner/track/segment';
import { segmentsOf } from '../../systems/runner/track/trackGenerator';
import type { Track } from '../../systems/runner/track/trackGenerator';
import { KERB_EDGE } from './strip';
import type { CrossSection, RoadSide, Strip } from './strip';

/** The road behind the hero at the start of a run. */
const STRIPS_BEFORE_START = 10;
const SHORE_WAVELENGTH = 9;
/** The land spreads this far each way to carry a fort's walls. */
const YARD_REACH = 11.6;
const STAIR_GRADE = 0.05;

/** Beats from a bridge's deck: positive on the land at its ends, and negative on it. */
function beatsFromBridge(segment: Segment, beat: number): number {
  const { surface, beats } = SHAPES[segment.shape];
  return surface === 'bridge' ? 1 - Math.min(beat, beats - beat) : Infinity;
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
    lerp(shoreAt(distance, side, breadth), side * YARD_REACH, yard);
  return { middle, shores: [shore(-1), shore(1)] };
}

function surfaceAt(segment: Segment, beat: number): Surface {
  const { surface = 'road', beats } = SHAPES[segment.shape];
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

const stripsOf = onceEach(cutStrips);

/**
 * The index of the first strip that passes a test, by binary search. All later strips must pass it
 * too.
 */
function firstWhere(strips: readonly Strip[], passes: (strip: Strip) => boolean): number {
  let [low, high] = [0, strips.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(itemAt(strips, middle))) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Cut once for each segment, when it first comes into sight, and forgotten with it. */
export function stripsBetween(track: Track, from: number, to: number): Strip[] {
  const strips = [];
  for (const { segment } of segmentsOf(track)) {
    if (segment.start.distance >= to) continue;
    const all = stripsOf(segment);
    const first = firstWhere(all, ({ far }) => far.middle.distance > from);
    const end = firstWhere(all, ({ near }) => near.middle.distance >= to);
    strips.push(...all.slice(first, end));
  }
  return strips;
}

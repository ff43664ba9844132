import { itemAt } from '../../core/lists';
import { hazardFor, hazardRules, type Answer } from '../content/hazards';
import { JUMP_HEIGHT } from '../hero/body';
import { LANE_WIDTH, LANES, toLane, type Lane } from '../lanes';
import { distanceAtBeat, type Segment } from '../track/segment';
import type { Hazard } from './elements';
import { floorHeightAt, isHole, ROOF_HEIGHT } from './floor';
import { cacheAt, FLOOR_SYMBOLS, GEMS, GUST, LEAP, symbolAt, type Pattern } from './pattern';

export const GEM_HEIGHT = 0.6;

/** Where the two gems of a cell lie, in beats from its waypoint. */
const GEM_OFFSETS = [-0.25, 0.25];
/** A jump spans about this many beats each side of what it clears. */
const ARC_BEATS = 1;
/** Out of reach from the floor, and within it for most of a jump. */
const ALOFT_HEIGHT = 2.6;

interface Placement {
  segment: Segment;
  pattern: Pattern;
  firstBeat: number;
  side: -1 | 1;
}

function answerAt({ segment, pattern }: Placement, lane: Lane, column: number): Answer | undefined {
  const symbol = symbolAt(pattern, lane, column);
  const floor = FLOOR_SYMBOLS[symbol];
  if (floor && isHole(floor)) return 'jump';
  const kind = hazardFor(symbol, segment.region, segment.version);
  return kind && hazardRules(kind).answer;
}

/** A deck or a roof always has gems, and a line of gems continues over a hazard that is jumped. */
function holdsGems(placement: Placement, lane: Lane, column: number): boolean {
  const at = (offset: number): string => symbolAt(placement.pattern, lane, column + offset);
  if (cacheAt(placement.pattern, lane, column)) return false;
  const floor = FLOOR_SYMBOLS[at(0)];
  if (at(0) === GEMS || floor === 'deck' || floor === 'roof') return true;
  return at(-1) === GEMS && at(1) === GEMS && answerAt(placement, lane, column) === 'jump';
}

function arcHeight(placement: Placement, lane: Lane, position: number): number {
  const jumped = [Math.floor(position), Math.ceil(position)].find(
    (column) => answerAt(placement, lane, column) === 'jump' && holdsGems(placement, lane, column),
  );
  if (jumped === undefined) return 0;
  const fromPeak = (position - jumped) / ARC_BEATS;
  return JUMP_HEIGHT * (1 - fromPeak * fromPeak);
}

function placeCell(placement: Placement, drawnLane: Lane, column: number): void {
  const { segment, pattern, firstBeat, side } = placement;
  const symbol = symbolAt(pattern, drawnLane, column);
  const lane = toLane(drawnLane * side);
  const beat = firstBeat + column;

  itemAt(segment.floor, beat)[lane + 1] = FLOOR_SYMBOLS[symbol] ?? 'road';

  const kind = hazardFor(symbol, segment.region, segment.version);
  if (kind) {
    const { distance } = itemAt(segment.manager.waypoints, beat - 1);
    const hazard: Hazard = { kind, distance, lane, side, state: 'waiting' };
    segment.hazards.push(segment.chase ? { ...hazard, isThrown: true } : hazard);
  }
  if (symbol === GUST && lane === 0)
    segment.gusts.push({ distance: distanceAtBeat(segment, beat), side });

  const cache = cacheAt(pattern, drawnLane, column);
  if (cache && segment.way?.isBold !== false) {
    const distance = distanceAtBeat(segment, beat);
    const floor = symbol === LEAP ? ROOF_HEIGHT : floorHeightAt(segment, distance, lane);
    const height = Math.max(0, floor) + (cache === 'aloft' ? ALOFT_HEIGHT : GEM_HEIGHT);
    segment.pickups.push({ kind: 'cache', distance, x: lane * LANE_WIDTH, height, taken: false });
  }

  if (!holdsGems(placement, drawnLane, column)) return;
  for (const offset of GEM_OFFSETS) {
    const distance = distanceAtBeat(segment, beat + offset);
    const floor = Math.max(0, floorHeightAt(segment, distance, lane));
    const height = floor + GEM_HEIGHT + arcHeight(placement, drawnLane, column + offset);
    segment.pickups.push({ kind: 'gem', distance, x: lane * LANE_WIDTH, height, taken: false });
  }
}

/** Puts a pattern's columns at a segment's waypoints, mirrored if `side` is -1. */
export function placePattern(
  segment: Segment,
  pattern: Pattern,
  firstBeat: number,
  side: -1 | 1,
): void {
  const placement = { segment, pattern, firstBeat, side };
  for (let column = 0; column < pattern.beats; column++) {
    for (const lane of LANES) placeCell(placement, lane, column);
  }
}

/** Plain gems along a lane, from one beat to another. */
export function placeGemLine(segment: Segment, lane: Lane, first: number, last: number): void {
  for (let beat = first; beat <= last; beat++) {
    for (const offset of GEM_OFFSETS) {
      const distance = distanceAtBeat(segment, beat + offset);
      const x = lane * LANE_WIDTH;
      segment.pickups.push({ kind: 'gem', distance, x, height: GEM_HEIGHT, taken: false });
    }
  }
}

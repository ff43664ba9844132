import { leastBy, removeItem } from '../../core/lists';
import { lerp } from '../../core/numbers';
import type { CargoLoad } from '../content/cargo';
import { hazardRules } from '../content/hazards';
import { SHAPES } from '../content/shapes';
import { LANE_WIDTH, LANES, type Lane } from '../lanes';
import { beatAt, distanceAtBeat, type Segment } from '../track/segment';
import type { Hazard, Pickup } from './elements';
import { floorAt, floorHeightAt } from './floor';
import { GEM_HEIGHT } from './placePattern';

interface Cell {
  beat: number;
  lane: Lane;
}

/** Beats that are left bare at the start of a segment, and at the start of the road. */
const LEAD_IN = { segment: 4, road: 7 };
/**
 * How many beats cargo may move from its even spacing to lie among gems, or to match its `isRisky`.
 */
const DETOUR = { toGems: 3, toRisk: 6 };
const LEAST_BEATS_APART = 2;

function hazardAt(segment: Segment, { beat, lane }: Cell): Hazard | undefined {
  return segment.hazards.find(
    (hazard) => hazard.lane === lane && Math.round(beatAt(segment, hazard.distance)) === beat,
  );
}

function pickupsAt(segment: Segment, { beat, lane }: Cell, wanted: Pickup['kind']): Pickup[] {
  return segment.pickups.filter(
    ({ kind, x, distance }) =>
      kind === wanted && x === lane * LANE_WIDTH && Math.round(beatAt(segment, distance)) === beat,
  );
}

function gemsAt(segment: Segment, cell: Cell): Pickup[] {
  return pickupsAt(segment, cell, 'gem');
}

function isClear(segment: Segment, cell: Cell): boolean {
  const floor = floorAt(segment, cell.beat, cell.lane);
  const isTaken = hazardAt(segment, cell) ?? pickupsAt(segment, cell, 'cache')[0];
  return (floor === 'road' || floor === 'deck') && !isTaken;
}

/** Straight behind something that must be jumped, slid under or struck, with a clear way in. */
function isGuarded(segment: Segment, { beat, lane }: Cell): boolean {
  const guard = hazardAt(segment, { beat: beat - 1, lane });
  if (!guard || hazardRules(guard.kind).answer === 'dodge') return false;
  return isClear(segment, { beat: beat - 2, lane });
}

function isOpen(segment: Segment, { beat, lane }: Cell): boolean {
  return [-1, 1].every((step) => isClear(segment, { beat: beat + step, lane }));
}

/** Spreads cargo along a filled segment. It moves no hazard, so the segment stays as fair as it was. */
export function placeCargo(segment: Segment, load: CargoLoad): void {
  const first = segment.id === 0 ? LEAD_IN.road : LEAD_IN.segment;
  const last = SHAPES[segment.shape].beats - 1;
  let cells = Array.from({ length: last - first + 1 }, (_, step) => first + step)
    .flatMap((beat) => LANES.map((lane) => ({ beat, lane })))
    .filter((cell) => isClear(segment, cell))
    .filter(
      (cell) =>
        gemsAt(segment, cell).length > 0 || isOpen(segment, cell) || isGuarded(segment, cell),
    );

  load.forEach(({ kind, isRisky }, index) => {
    const goal = lerp(first, last, index / (load.length - 1));
    const cell = leastBy(
      cells,
      (other) =>
        Math.abs(other.beat - goal) +
        (gemsAt(segment, other).length > 0 ? 0 : DETOUR.toGems) +
        (isGuarded(segment, other) === isRisky ? 0 : DETOUR.toRisk),
    );
    if (!cell) return;
    cells = cells.filter(({ beat }) => Math.abs(beat - cell.beat) >= LEAST_BEATS_APART);
    // Gems just before it would hide it, the more so where they arc over a jump.
    for (const beat of [cell.beat - 1, cell.beat]) {
      for (const gem of gemsAt(segment, { ...cell, beat })) removeItem(segment.pickups, gem);
    }
    const distance = distanceAtBeat(segment, cell.beat);
    const height = floorHeightAt(segment, distance, cell.lane) + GEM_HEIGHT;
    segment.pickups.push({ kind, distance, x: cell.lane * LANE_WIDTH, height, taken: false });
  });
}

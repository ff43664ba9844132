import { itemAt, leastBy } from '../../core/lists';
import { hazardRules } from '../content/hazards';
import type { Hazard, Pickup } from '../elements/elements';
import { floorAt, floorHeightAt, isHighRoad, isHole, ROOF_HEIGHT } from '../elements/floor';
import { hazardSpot } from '../elements/hazardSpot';
import { JUMP_HEIGHT, type Body } from '../hero/body';
import { laneAt, LANES, type Lane } from '../lanes';
import { FORK_BEATS } from '../track/fork';
import { beatAt, type Segment } from '../track/segment';

/** Where a bot would like to run. The planner keeps to it as far as is safe. */
export interface Line {
  /** By beat. */
  readonly lanes: readonly Lane[];
  /** The caches on it that take a jump. */
  readonly leaps: readonly Pickup[];
}

/** What a bot would give up to be spared each thing. It seeks out whatever is negative. */
export interface Taste {
  readonly sidestep: number;
  /** A jump or a slide. */
  readonly move: number;
  /** On top of that, where a mistake would end the run. */
  readonly peril: number;
  readonly zombie: number;
  readonly bomb: number;
  readonly gem: number;
  readonly cache: number;
  readonly powerUp: number;
}

interface Step {
  readonly lane: Lane;
  readonly isUp: boolean;
  readonly cost: number;
  readonly before?: Step;
}

const BLOCKED = 1000;
/** Of two equal lines, the one that changes lane sooner wins. */
const COST_OF_DELAY = 0.0001;

export function isAloft(segment: Segment, { kind, distance, x, height }: Pickup): boolean {
  if (kind !== 'cache') return false;
  return height > Math.max(0, floorHeightAt(segment, distance, laneAt(x))) + JUMP_HEIGHT;
}

function costOfHazard(segment: Segment, hazard: Hazard, taste: Taste): number {
  const { answer, top, zombie, returns, headOn } = hazardRules(hazard.kind);
  const isSunk = hazardSpot(hazard, segment.beatLength, hazard.distance).height + top <= 0;
  if (isSunk || hazard.state === 'down') return 0;
  if (answer === 'dodge') return BLOCKED;
  if (returns) return taste.bomb;
  return zombie ? taste.zombie : taste.move + (headOn === 'crash' ? taste.peril : 0);
}

/** By beat, then by lane from the left: on the ground, and from the high road. */
function costsOf(segment: Segment, taste: Taste): { low: number; high: number }[][] {
  const costs = segment.floor.map((floors, beat) =>
    LANES.map((lane) => {
      const floor = itemAt(floors, lane + 1);
      if (!isHole(floor)) return { low: floor === 'ramp' ? taste.move : 0, high: 0 };
      return {
        low: isHole(floorAt(segment, beat - 1, lane)) ? BLOCKED : taste.move + taste.peril,
        high: 0,
      };
    }),
  );
  const cellAt = (distance: number, lane: Lane): { low: number; high: number } =>
    itemAt(itemAt(costs, Math.round(beatAt(segment, distance))), lane + 1);

  for (const hazard of segment.hazards)
    cellAt(hazard.distance, hazard.lane).low += costOfHazard(segment, hazard, taste);
  for (const { kind, distance, x, height } of segment.pickups) {
    if (kind === 'skyGem') continue;
    const worth = kind === 'gem' || kind === 'cache' ? taste[kind] : taste.powerUp;
    const isHigh = height > ROOF_HEIGHT + (kind === 'cache' ? 0.5 : 0.2);
    cellAt(distance, laneAt(x))[isHigh ? 'high' : 'low'] += worth;
  }
  return costs;
}

/** The cheapest line through a segment, from a beat and a lane. It knows nothing of timing. */
export function chooseLine(segment: Segment, taste: Taste, distance: number, body: Body): Line {
  const costs = costsOf(segment, taste);
  const first = Math.floor(beatAt(segment, distance));
  const parting = segment.way ? FORK_BEATS.parting + 1 : 0;
  const costAt = (beat: number, lane: Lane): { low: number; high: number } =>
    itemAt(itemAt(costs, beat), lane + 1);

  const stepTo = (before: Step, beat: number, lane: Lane): Step => {
    const floor = floorAt(segment, beat, lane);
    const { low, high } = costAt(beat, lane);
    const wasOn = floorAt(segment, beat - 1, before.lane);
    const isClimbing = floor === 'upperRamp' && wasOn === 'ramp' && lane === before.lane;
    const isLeaping = floor === 'road' && high < 0 && wasOn === 'roof';
    const isUp = isClimbing || (before.isUp && (floor === 'roof' || isLeaping));
    const isBarred =
      (isHighRoad(floor) && !isUp) || (beat <= parting && lane !== segment.way?.side);
    const sidestep = lane === before.lane ? 0 : taste.sidestep + beat * COST_OF_DELAY;
    const cost = before.cost + (isUp ? high : low) + sidestep + (isBarred ? BLOCKED : 0);
    return { lane, isUp, cost, before };
  };

  let steps: Step[] = [{ lane: body.lane, isUp: body.height >= ROOF_HEIGHT, cost: 0 }];
  for (let beat = first + 1; beat < costs.length; beat++) {
    const reached = steps.flatMap((before) =>
      LANES.filter((lane) => Math.abs(lane - before.lane) <= 1).map((lane) =>
        stepTo(before, beat, lane),
      ),
    );
    steps = reached.filter(
      (step) =>
        step ===
        leastBy(reached, ({ lane, isUp, cost }) =>
          lane === step.lane && isUp === step.isUp ? cost : Infinity,
        ),
    );
  }

  const lanes: Lane[] = [];
  let step = leastBy(steps, ({ cost }) => cost);
  for (let beat = costs.length - 1; step; beat--, step = step.before) lanes[beat] = step.lane;
  const leaps = segment.pickups.filter((pickup) => taste.cache < 0 && isAloft(segment, pickup));
  return { lanes, leaps };
}

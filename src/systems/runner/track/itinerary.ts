import { regionsIn, type Region } from '../../catalog/regions';
import { poolOf } from '../../catalog/version';
import { itemAt } from '../../core/lists';
import { pickOne, type RandomStream } from '../../core/random';
import { SHAPES, type Shape, type ShapeName } from '../content/shapes';

/** The one seed whose track opens with a lesson in each move. */
export const LESSON_SEED = 'first-run';

/** The road to a fort: a run in one region, with cargo on it and a finish line. */
export interface Road {
  readonly region: Region;
  /** Its first metre. Pace goes by distance, so a later start is a harder road. */
  readonly start: number;
  readonly hasLessons: boolean;
}

export interface Stop {
  slot?: Shape['slot'];
  mood: 'calm' | 'dense';
  powerUp?: true;
  cargo?: true;
}

/** The segments of one region, in order. */
const STOPS: readonly Stop[] = [
  { slot: 'gateway', mood: 'calm' },
  { mood: 'dense', powerUp: true },
  { mood: 'dense' },
  { mood: 'calm', powerUp: true },
  { slot: 'setPiece', mood: 'dense' },
  { mood: 'dense', powerUp: true },
];

const OPENING: Stop = { mood: 'dense' };

const ROAD_STOPS: readonly Stop[] = [
  { mood: 'dense', cargo: true },
  { mood: 'dense', cargo: true, powerUp: true },
  { mood: 'calm', cargo: true },
  { slot: 'setPiece', mood: 'dense', cargo: true },
  { mood: 'dense', cargo: true, powerUp: true },
];

/** The segment of a road that holds its finish line. */
export const FORT_SEGMENT = ROAD_STOPS.length;

export function stopAt(segmentId: number, road: Road | null): Stop {
  if (road) return ROAD_STOPS[segmentId] ?? { slot: 'fort', mood: 'calm' };
  return segmentId === 0 ? OPENING : itemAt(STOPS, segmentId % STOPS.length);
}

/** What decides the regions that a track goes through. */
export interface Itinerary {
  /** Null for an endless run. */
  readonly road: Road | null;
  readonly version: number;
}

export function regionOfSegment(segmentId: number, { road, version }: Itinerary): Region {
  const regions = regionsIn(version);
  return road?.region ?? itemAt(regions, Math.floor(segmentId / STOPS.length) % regions.length);
}

/** A shape at random from those that suit a place in the run, never the same twice running. */
export function drawShape(
  stream: RandomStream,
  segmentId: number,
  itinerary: Itinerary,
  last?: ShapeName,
): ShapeName {
  const { slot, mood } = stopAt(segmentId, itinerary.road);
  if (slot === 'fort') return 'fort';
  const region = regionOfSegment(segmentId, itinerary);
  const lastSurface = last && SHAPES[last].surface;
  const takesCourse = segmentId > 1 && mood === 'dense';
  const suits = (name: ShapeName): boolean => {
    const shape = SHAPES[name];
    if ((shape.course && !takesCourse) || (shape.surface && segmentId === 0)) return false;
    if (!slot && shape.surface && shape.surface === lastSurface) return false;
    return name !== last && shape.slot === slot && (shape.region ?? region) === region;
  };
  return pickOne(stream, poolOf(SHAPES, itinerary.version).filter(suits));
}

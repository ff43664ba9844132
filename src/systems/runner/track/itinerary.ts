import { regionsIn, type Region } from '../../catalog/regions';
import { FIRST_VERSION, poolOf } from '../../catalog/version';
import { itemAt } from '../../core/lists';
import { hashText, pickOne, type RandomStream } from '../../core/random';
import { GOODS_LOAD, RESCUE_LOAD, type CargoLoad } from '../content/cargo';
import { ROAD_PRIZES, type ForkPrizes } from '../content/prizes';
import { SHAPES, type Shape, type ShapeName } from '../content/shapes';
import { TWISTS, type Twist } from '../content/twists';

/** The one seed whose track opens with a lesson in each move. */
export const LESSON_SEED = 'first-run';

/** The road to a fort: a run in one region, with cargo on it and a finish line. */
export interface Road {
  readonly region: Region;
  /** Its first metre. Pace goes by distance, so a later start is a harder road. */
  readonly start: number;
  readonly hasLessons: boolean;
  /** An expedition's road has these forks in place of cargo, and these twists all the way. */
  readonly forks?: readonly ForkPrizes[];
  readonly twists?: readonly Twist[];
}

export interface Stop {
  slot?: Shape['slot'];
  mood: 'calm' | 'dense';
  powerUp?: true;
  cargo?: CargoLoad;
  /** For a fork. Left out, they are dealt from the seed. */
  prizes?: ForkPrizes;
}

/** The segments of one region, in order. No fork is among the first three, which a head start dashes through. */
const STOPS: readonly Stop[] = [
  { slot: 'gateway', mood: 'calm', powerUp: true },
  { mood: 'dense', powerUp: true },
  { slot: 'highRoad', mood: 'dense' },
  { slot: 'fork', mood: 'dense' },
  { slot: 'setPiece', mood: 'dense' },
  { slot: 'fork', mood: 'dense' },
];

const FIRST_VERSION_STOPS: readonly Stop[] = [
  { slot: 'gateway', mood: 'calm' },
  { mood: 'dense', powerUp: true },
  { mood: 'dense' },
  { mood: 'calm', powerUp: true },
  { slot: 'setPiece', mood: 'dense' },
  { mood: 'dense', powerUp: true },
];

const OPENING: Stop = { mood: 'dense' };
const CHASE: Stop = { slot: 'chase', mood: 'dense' };

const ROAD_STOPS: readonly Stop[] = [
  { mood: 'dense', cargo: GOODS_LOAD },
  { mood: 'dense', cargo: RESCUE_LOAD, powerUp: true },
  { slot: 'fork', mood: 'dense', prizes: ROAD_PRIZES },
  { slot: 'setPiece', mood: 'dense', cargo: GOODS_LOAD },
];

function stopsOf({ forks }: Road): readonly Stop[] {
  if (!forks) return ROAD_STOPS;
  return [OPENING, ...forks.map((prizes): Stop => ({ slot: 'fork', mood: 'dense', prizes }))];
}

/** The segment of a road that holds its finish line. */
export function fortSegmentOf({ forks }: Road): number {
  return forks ? 1 + forks.length : ROAD_STOPS.length;
}

/** A twist lasts for this many laps. */
const TWIST_LAPS = 2;

/** What decides the regions that a track goes through. */
export interface Itinerary {
  /** Null for an endless run. */
  readonly road: Road | null;
  readonly version: number;
}

/** A lap goes once through every region. The first is 0. */
function lapOf(segmentId: number, version: number): number {
  return Math.floor(segmentId / (STOPS.length * regionsIn(version).length));
}

/** Each lap has one chase, in place of a region's last fork. The bosses take turns. */
function isChase(segmentId: number, itinerary: Itinerary): boolean {
  const { version } = itinerary;
  if (segmentId % STOPS.length !== STOPS.length - 1) return false;
  const chases = poolOf(SHAPES, version).filter((shape) => SHAPES[shape].boss);
  const { region } = SHAPES[itemAt(chases, lapOf(segmentId, version) % chases.length)];
  return region === regionOfSegment(segmentId, itinerary);
}

export function stopAt(segmentId: number, itinerary: Itinerary): Stop {
  if (itinerary.road) return stopsOf(itinerary.road)[segmentId] ?? { slot: 'fort', mood: 'calm' };
  if (segmentId === 0) return OPENING;
  const index = segmentId % STOPS.length;
  if (itinerary.version === FIRST_VERSION) return itemAt(FIRST_VERSION_STOPS, index);
  return isChase(segmentId, itinerary) ? CHASE : itemAt(STOPS, index);
}

/** The twists in force on a segment, the newest last. The first lap's begins with its second region. */
export function twistsOn(seed: string, segmentId: number, { road, version }: Itinerary): Twist[] {
  const pool = poolOf(TWISTS, version);
  if (road) return [...(road.twists ?? [])];
  if (segmentId < STOPS.length || pool.length === 0) return [];
  const order = pool.toSorted((a, b) => hashText(`${a}:${seed}`) - hashText(`${b}:${seed}`));
  const lap = lapOf(segmentId, version);
  const held = Math.min(TWIST_LAPS, lap + 1);
  return Array.from({ length: held }, (_, age) =>
    itemAt(order, (lap - age) % order.length),
  ).reverse();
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
  const { slot, mood } = stopAt(segmentId, itinerary);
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

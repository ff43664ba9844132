import { FIRST_VERSION } from '../../catalog/version';
import { clamp, progress } from '../../core/numbers';
import { nextFraction, pickOne, type RandomStream } from '../../core/random';
import { COURSE_PATTERNS, ROAD_PATTERNS } from '../content/patterns';
import { SHAPES } from '../content/shapes';
import { TWISTS } from '../content/twists';
import { HARDEST_DISTANCE, patternRankAt, type PatternRank } from '../pace';
import type { Stop } from '../track/itinerary';
import type { Segment } from '../track/segment';
import { regionsDealing, type Pattern } from './pattern';

export interface PatternDealer {
  stream: RandomStream;
  /** Names of the patterns dealt last, which are not dealt again yet. */
  recent: string[];
}

/**
 * How many patterns are remembered. From version 2 none is forgotten until the pace is at its
 * hardest, five minutes in; after that the hardest tiers would run out.
 */
const MEMORY = { firstVersion: 8, late: 36 };
/** The share of draws that prefer a pattern which only this region has, and one with a cache. */
const LOCAL_SHARE = 0.4;
const CACHE_SHARE = 0.5;
/** How much of a calm stretch is breathers. */
const BREATHER_SHARE = 0.4;
const TOP_TIER = 4;

/** The hardest tier so far comes more often as the run goes on. A calm stretch is easier. */
function drawTier(stream: RandomStream, segment: Segment, stop: Stop): number {
  // When none of a set piece's own patterns fits the room left, a breather fills it.
  if (SHAPES[segment.shape].slot === 'setPiece') return 0;
  const { distance } = segment.start;
  const hardest = patternRankAt(distance);
  const isTop = nextFraction(stream) < 0.5 + 0.4 * progress(distance, 0, HARDEST_DISTANCE);
  const tier = isTop ? hardest : hardest - 1;
  if (segment.way) return clamp(tier + (segment.way.isBold ? 1 : -1), 1, TOP_TIER);
  if (stop.mood === 'dense') return Math.max(1, tier);
  return nextFraction(stream) < BREATHER_SHARE ? 0 : Math.max(1, tier - 1);
}

/** Those that pass a test, unless none does. */
function preferring(choices: Pattern[], passes: (pattern: Pattern) => boolean): Pattern[] {
  const passed = choices.filter(passes);
  return passed.length > 0 ? passed : choices;
}

/** A course's own patterns if any suits, and else those of the hardest tier, up to `tier`, that do. */
function choicesFor(
  segment: Segment,
  tier: number,
  suits: (pattern: Pattern) => boolean,
): Pattern[] {
  const { course } = SHAPES[segment.shape];
  let choices = course ? COURSE_PATTERNS[course].filter(suits) : [];
  // A boss throws only what is written for it.
  for (let easier = tier; choices.length === 0 && easier >= 0 && !segment.chase; easier--)
    choices = ROAD_PATTERNS[easier as PatternRank].filter(suits);
  return choices;
}

/** A pattern of at most `room` beats, if there is one. */
export function drawPattern(
  dealer: PatternDealer,
  segment: Segment,
  stop: Stop,
  room: number,
): Pattern | undefined {
  const { stream, recent } = dealer;
  const { version, region, way, start } = segment;
  const isFirstVersion = version === FIRST_VERSION;
  const isFresh = ({ name }: Pattern): boolean => !recent.includes(name);
  const isLocal = (pattern: Pattern): boolean => regionsDealing(pattern, version).length === 1;
  const suits = (pattern: Pattern): boolean =>
    pattern.beats <= room &&
    regionsDealing(pattern, version).includes(region) &&
    (isFirstVersion || isFresh(pattern)) &&
    // A safe way has no caches, so it would waste these.
    !(pattern.hasCaches && way?.isBold === false);

  let choices = choicesFor(segment, drawTier(stream, segment, stop), suits);
  if (choices.length === 0) return undefined;

  const wantsLocal = nextFraction(stream) < LOCAL_SHARE;
  if (!isFirstVersion && (nextFraction(stream) < CACHE_SHARE || way?.isBold))
    choices = preferring(choices, ({ hasCaches }) => hasCaches);
  choices = preferring(choices, isFresh);
  if (wantsLocal) choices = preferring(choices, (one) => isFresh(one) && isLocal(one));

  const drawn = pickOne(stream, choices);
  const memory = start.distance < HARDEST_DISTANCE ? Infinity : MEMORY.late;
  dealer.recent = [drawn.name, ...recent].slice(0, isFirstVersion ? MEMORY.firstVersion : memory);
  return drawn;
}

/** One of the bursts of the segment's twists. A course has no room for them. */
export function drawBurst(
  stream: RandomStream,
  { twists, shape }: Segment,
  room: number,
): Pattern | undefined {
  if (SHAPES[shape].course) return undefined;
  const bursts = twists
    .flatMap((twist) => TWISTS[twist].bursts ?? [])
    .filter(({ beats }) => beats <= room);
  return bursts.length > 0 ? pickOne(stream, bursts) : undefined;
}

import { removeItem } from '../../core/lists';
import { progress } from '../../core/numbers';
import { createStream, nextFraction, pickOne, type RandomStream } from '../../core/random';
import { COURSE_PATTERNS, ROAD_PATTERNS } from '../content/patterns';
import { powerUpDeck, type PowerUp } from '../content/powerUps';
import { SHAPES } from '../content/shapes';
import { HARDEST_DISTANCE, patternRankAt, type PatternRank } from '../pace';
import type { Stop } from '../track/itinerary';
import type { Segment } from '../track/segment';
import { regionsDealing, RUN_IN_BEATS, RUN_OUT_BEATS, type Pattern } from './pattern';
import { placeCargo } from './placeCargo';
import { placePattern } from './placePattern';
import { placePowerUp, POWER_UP_BEAT } from './placePowerUp';

/** Fills segments. It never looks at the hero, so a seed always gives the same track. */
export interface ElementGenerator {
  stream: RandomStream;
  /** Names of the patterns dealt last, which are not dealt again yet. */
  recent: string[];
  /** What is left of the deck. */
  powerUpsLeft: PowerUp[];
}

const PATTERNS_REMEMBERED = 8;
/** With a run-in, this keeps the first three seconds free of hazards. */
const OPENING_BEATS = 8;
/** The share of draws that prefer a pattern which only this region has. */
const LOCAL_SHARE = 0.4;
/** How much of a calm stretch is breathers. */
const BREATHER_SHARE = 0.4;
/**
 * Extra clear road, beyond what fairness needs: after each join, and between patterns below
 * `RESTLESS_TIER`.
 */
const REST_BEATS = 1;
const RESTLESS_TIER = 3;

export function createElementGenerator(seed: string): ElementGenerator {
  return { stream: createStream(seed, 'elements'), recent: [], powerUpsLeft: [] };
}

function drawPowerUp(generator: ElementGenerator, version: number): PowerUp {
  if (generator.powerUpsLeft.length === 0) generator.powerUpsLeft = powerUpDeck(version);
  const kind = pickOne(generator.stream, generator.powerUpsLeft);
  removeItem(generator.powerUpsLeft, kind);
  return kind;
}

/** The hardest tier so far comes more often as the run goes on. A calm stretch is easier. */
function drawTier(stream: RandomStream, segment: Segment, stop: Stop): number {
  // When none of a set piece's own patterns fits the room left, a breather fills it.
  if (SHAPES[segment.shape].slot === 'setPiece') return 0;
  const { distance } = segment.start;
  const hardest = patternRankAt(distance);
  const isTop = nextFraction(stream) < 0.5 + 0.4 * progress(distance, 0, HARDEST_DISTANCE);
  const tier = isTop ? hardest : hardest - 1;
  if (stop.mood === 'dense') return Math.max(1, tier);
  return nextFraction(stream) < BREATHER_SHARE ? 0 : Math.max(1, tier - 1);
}

/** The first list of choices that is not empty. */
function prefer<T>(...choices: T[][]): T[] {
  return choices.find((list) => list.length > 0) ?? [];
}

function drawPattern(
  { stream, recent }: ElementGenerator,
  segment: Segment,
  stop: Stop,
  room: number,
): Pattern | undefined {
  const { course } = SHAPES[segment.shape];
  const fits = (pattern: Pattern): boolean =>
    pattern.beats <= room && regionsDealing(pattern, segment.version).includes(segment.region);

  let choices = course ? COURSE_PATTERNS[course].filter(fits) : [];
  for (let tier = drawTier(stream, segment, stop); choices.length === 0 && tier >= 0; tier--) {
    choices = ROAD_PATTERNS[tier as PatternRank].filter(fits);
  }
  if (choices.length === 0) return undefined;

  const fresh = choices.filter((pattern) => !recent.includes(pattern.name));
  const wantsLocal = nextFraction(stream) < LOCAL_SHARE;
  const local = fresh.filter(
    (pattern) => wantsLocal && regionsDealing(pattern, segment.version).length === 1,
  );
  return pickOne(stream, prefer(local, fresh, choices));
}

/** Puts traps, zombies, gems and perhaps a power-up at a new segment's waypoints. */
export function fillSegment(generator: ElementGenerator, segment: Segment, stop: Stop): void {
  if (stop.slot === 'fort') return;
  const { stream } = generator;
  let freeBeat = segment.id === 0 ? OPENING_BEATS : REST_BEATS;
  const rest = patternRankAt(segment.start.distance) < RESTLESS_TIER ? REST_BEATS : 0;
  if (stop.powerUp) {
    placePowerUp(stream, segment, drawPowerUp(generator, segment.version));
    freeBeat = POWER_UP_BEAT + REST_BEATS;
  }

  for (;;) {
    const firstBeat = freeBeat + RUN_IN_BEATS;
    const room = SHAPES[segment.shape].beats - RUN_OUT_BEATS - firstBeat + 1;
    const pattern = drawPattern(generator, segment, stop, room);
    if (!pattern) break;
    placePattern(segment, pattern, firstBeat, pickOne<-1 | 1>(stream, [-1, 1]));
    generator.recent = [pattern.name, ...generator.recent].slice(0, PATTERNS_REMEMBERED);
    freeBeat = firstBeat + pattern.beats - 1 + RUN_OUT_BEATS + rest;
  }
  if (stop.cargo) placeCargo(segment);
  segment.pickups.sort((a, b) => a.distance - b.distance);
}

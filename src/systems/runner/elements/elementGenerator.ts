import { FIRST_VERSION } from '../../catalog/version';
import { createStream, pickOne, takeOne } from '../../core/random';
import { powerUpDeck, type PowerUp } from '../content/powerUps';
import { BOLD_PRIZES, SAFE_PRIZE, type ForkPrizes, type Prize } from '../content/prizes';
import { SHAPES } from '../content/shapes';
import { LANES } from '../lanes';
import { patternRankAt } from '../pace';
import { FORK_BEATS } from '../track/fork';
import type { Stop } from '../track/itinerary';
import type { Segment } from '../track/segment';
import { drawBurst, drawPattern, type PatternDealer } from './drawPattern';
import { RUN_IN_BEATS, RUN_OUT_BEATS } from './pattern';
import { placeCargo } from './placeCargo';
import { placeGemLine, placePattern } from './placePattern';
import { placePowerUp, POWER_UP_BEAT } from './placePowerUp';

/** Fills segments. It never looks at the hero, so a seed always gives the same track. */
export interface ElementGenerator extends PatternDealer {
  /** What is left of each deck. */
  powerUpsLeft: PowerUp[];
  prizesLeft: Prize[];
}

/** With a run-in, this keeps the first three seconds free of hazards. */
const OPENING_BEATS = 8;
/**
 * Extra clear road, beyond what fairness needs: after each join, between the patterns of a safe
 * way, and between those of version 1 below `RESTLESS_TIER`.
 */
const REST_BEATS = 1;
const RESTLESS_TIER = 3;
/** Clear beats at each end of a chase, in which the boss comes and goes. */
const CHASE_MARGIN = 6;

export function createElementGenerator(seed: string): ElementGenerator {
  return { stream: createStream(seed, 'elements'), recent: [], powerUpsLeft: [], prizesLeft: [] };
}

function drawPowerUp(generator: ElementGenerator, version: number): PowerUp {
  if (generator.powerUpsLeft.length === 0) generator.powerUpsLeft = powerUpDeck(version);
  return takeOne(generator.stream, generator.powerUpsLeft);
}

export function drawPrizes(generator: ElementGenerator): ForkPrizes {
  if (generator.prizesLeft.length === 0) generator.prizesLeft = [...BOLD_PRIZES];
  return { safe: SAFE_PRIZE, bold: takeOne(generator.stream, generator.prizesLeft) };
}

/** The beats between which patterns lie, with their run-ins and run-outs. */
function spanOf({ id, shape, way, chase }: Segment, stop: Stop): [first: number, last: number] {
  const { beats } = SHAPES[shape];
  if (way) return [FORK_BEATS.apart + REST_BEATS, FORK_BEATS.prize];
  if (chase) return [CHASE_MARGIN, beats - CHASE_MARGIN];
  if (stop.powerUp) return [POWER_UP_BEAT + REST_BEATS, beats];
  return [id === 0 ? OPENING_BEATS : REST_BEATS, beats];
}

function restOn({ version, way, start }: Segment): number {
  const isRestful =
    version === FIRST_VERSION
      ? patternRankAt(start.distance) < RESTLESS_TIER
      : way?.isBold === false;
  return isRestful ? REST_BEATS : 0;
}

/** Puts traps, zombies, gems and perhaps a power-up at a new segment's waypoints. */
export function fillSegment(generator: ElementGenerator, segment: Segment, stop: Stop): void {
  if (stop.slot === 'fort') return;
  const { stream } = generator;
  const { version, way } = segment;
  const [first, last] = spanOf(segment, stop);
  if (stop.powerUp) placePowerUp(stream, segment, drawPowerUp(generator, version));
  if (way?.isBold) placeGemLine(segment, way.side, FORK_BEATS.parting + 1, first - 1);

  let firstBeat = first + RUN_IN_BEATS;
  for (let dealt = 0; ; dealt++) {
    const room = last - RUN_OUT_BEATS - firstBeat + 1;
    const burst = dealt % 2 === 1 ? drawBurst(stream, segment, room) : undefined;
    const pattern = burst ?? drawPattern(generator, segment, stop, room);
    if (!pattern) break;
    placePattern(segment, pattern, firstBeat, pickOne<-1 | 1>(stream, [-1, 1]));
    firstBeat += pattern.beats - 1 + RUN_OUT_BEATS + restOn(segment) + RUN_IN_BEATS;
  }
  // Where no new pattern fits, gems do.
  if (version > FIRST_VERSION && way?.isBold !== false)
    placeGemLine(segment, pickOne(stream, LANES), firstBeat, last - RUN_OUT_BEATS);
  if (stop.cargo) placeCargo(segment, stop.cargo);
  segment.pickups.sort((a, b) => a.distance - b.distance);
}

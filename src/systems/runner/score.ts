import { ticksIn } from '../core/time';
import type { RunEvent } from './events';

export interface Score {
  points: number;
  gems: number;
  /** Feats fill it and safe play drains it. Each `FLAIR_A_STEP` of it adds 1 to the multiplier. */
  flair: number;
  /** Steps of the multiplier won on bold ways. They do not fade, and count beyond its usual top. */
  banked: number;
  /** Ticks since the last feat, and since the last gem. */
  sinceFeat: number;
  sinceGem: number;
  /** Gems taken one after another. */
  chain: number;
  defeats: number;
  nearMisses: number;
}

const GREATEST_MULTIPLIER = 8;
export const FLAIR_A_STEP = ticksIn(4);

const FLAIR_HOLD_TICKS = ticksIn(4);
const CHAIN_TICKS = ticksIn(0.8);
const GEM_POINTS = 5;

const FEATS = {
  defeat: { points: 50, flair: FLAIR_A_STEP },
  nearMiss: { points: 20, flair: FLAIR_A_STEP / 2 },
  smash: { points: 20, flair: 0 },
  cleave: { points: 30, flair: FLAIR_A_STEP / 2 },
  struckBack: { points: 50, flair: FLAIR_A_STEP },
} as const;

export function createScore(): Score {
  return {
    points: 0,
    gems: 0,
    flair: 0,
    banked: 0,
    sinceFeat: 0,
    sinceGem: 0,
    chain: 0,
    defeats: 0,
    nearMisses: 0,
  };
}

export function multiplierOf(score: Score): number {
  return 1 + score.banked + Math.floor(score.flair / FLAIR_A_STEP);
}

export function setFlair(
  score: Score,
  flair: number,
  events: RunEvent[],
  banked = score.banked,
): void {
  const from = multiplierOf(score);
  score.banked = banked;
  score.flair = Math.min(flair, GREATEST_MULTIPLIER * FLAIR_A_STEP - 1);
  const to = multiplierOf(score);
  if (to !== from) events.push({ type: 'multiplier', from, to });
}

export function bankStep(score: Score, events: RunEvent[]): void {
  setFlair(score, score.flair, events, score.banked + 1);
}

/** Returns the points scored, which are `value` times the usual. */
export function scoreFeat(
  score: Score,
  feat: keyof typeof FEATS,
  events: RunEvent[],
  value = 1,
): number {
  const points = FEATS[feat].points * value * multiplierOf(score);
  score.points += points;
  score.sinceFeat = 0;
  if (feat === 'defeat') score.defeats++;
  if (feat === 'nearMiss') score.nearMisses++;
  setFlair(score, score.flair + FEATS[feat].flair, events);
  return points;
}

export function scoreGems(score: Score, count: number): void {
  score.gems += count;
  score.points += count * GEM_POINTS * multiplierOf(score);
  score.chain = score.sinceGem > CHAIN_TICKS ? 1 : score.chain + 1;
  score.sinceGem = 0;
}

/** `fadeSeconds` is how long a step of the multiplier takes to fade. */
export function scoreTick(
  score: Score,
  metres: number,
  fadeSeconds: number,
  events: RunEvent[],
): void {
  score.points += metres * multiplierOf(score);
  score.sinceGem++;
  const isFading = ++score.sinceFeat > FLAIR_HOLD_TICKS && score.flair > 0;
  if (isFading)
    setFlair(score, Math.max(0, score.flair - FLAIR_A_STEP / ticksIn(fadeSeconds)), events);
}

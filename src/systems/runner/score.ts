import { ticksIn } from '../core/time';
import type { RunEvent } from './events';

export interface Score {
  points: number;
  gems: number;
  /** Feats fill it and safe play drains it. Each `FLAIR_A_STEP` of it adds 1 to the multiplier. */
  flair: number;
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
} as const;

export function createScore(): Score {
  return {
    points: 0,
    gems: 0,
    flair: 0,
    sinceFeat: 0,
    sinceGem: 0,
    chain: 0,
    defeats: 0,
    nearMisses: 0,
  };
}

export function multiplierOf(score: Score): number {
  return 1 + Math.floor(score.flair / FLAIR_A_STEP);
}

export function setFlair(score: Score, flair: number, events: RunEvent[]): void {
  const from = multiplierOf(score);
  score.flair = Math.min(flair, GREATEST_MULTIPLIER * FLAIR_A_STEP - 1);
  const to = multiplierOf(score);
  if (to !== from) events.push({ type: 'multiplier', from, to });
}

/** Returns the points scored. */
export function scoreFeat(score: Score, feat: keyof typeof FEATS, events: RunEvent[]): number {
  const points = FEATS[feat].points * multiplierOf(score);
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

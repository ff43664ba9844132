import { keysOf } from '../core/lists';
import { createStream, nextInteger, pickOne } from '../core/random';
import { ENEMIES } from './content/enemies';
import type { Arrival } from './mission';

/** What each kind takes from a night's strength, and the first night on which it may come. */
const RANKS = {
  shambler: { strength: 4, fromNight: 1 },
  sprinter: { strength: 4, fromNight: 1 },
  brute: { strength: 13, fromNight: 2 },
  spitter: { strength: 6, fromNight: 2 },
  climber: { strength: 5, fromNight: 3 },
  shieldbearer: { strength: 7, fromNight: 2 },
  bloater: { strength: 5, fromNight: 3 },
};

/** The kinds that a seed can send. Their order is part of what a seed means. */
export const DEALT_KINDS = keysOf(RANKS);

/** Fast enemies land a round late, so that they reach the fort with the rest. */
const FAST_SPEED = 5;

export function strengthOf(kind: keyof typeof RANKS): number {
  return RANKS[kind].strength;
}

/** It grows with the square of the night, which no fort can keep up with for ever. */
export function strengthOfNight(night: number): number {
  return 18 + 11 * night + 8 * night * night;
}

/** The wave that a seed sends on a night, counted from 1. It comes in squads of one kind. */
export function dealWave(seed: string, night: number, landings: number): Arrival[] {
  const random = createStream(seed, `night ${night}`);
  const kinds = DEALT_KINDS.filter((kind) => RANKS[kind].fromNight <= night);
  const fronts = Math.min(landings, night + 1);
  const firstLanding = nextInteger(random, 0, landings - 1);
  const wave: Arrival[] = [];
  let left = strengthOfNight(night);
  for (let squad = 0; left >= strengthOf('shambler'); squad++) {
    const affordable = kinds.filter((kind) => strengthOf(kind) <= left);
    const kind = squad === 0 ? 'shambler' : pickOne(random, affordable);
    const squadStrength = Math.min(left, nextInteger(random, 10, 16) + 2 * night);
    const count = Math.max(1, Math.floor(squadStrength / strengthOf(kind)));
    const isLate = ENEMIES[kind].speed >= FAST_SPEED || squad >= fronts * 2;
    const landing = (firstLanding + (squad % fronts)) % landings;
    for (let dealt = 0; dealt < count; dealt++) wave.push({ kind, landing, round: isLate ? 2 : 1 });
    left -= count * strengthOf(kind);
  }
  return wave;
}

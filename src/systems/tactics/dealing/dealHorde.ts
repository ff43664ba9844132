import { createStream, nextInteger, pickOne } from '../../core/random';
import { dealtEnemies } from '../content/enemies';
import type { Arrival } from '../mission';
import { isFast } from './fillBoats';

/** It grows with the square of the night, which no fort can keep up with for ever. */
export function strengthOfHorde(night: number): number {
  return 18 + 11 * night + 8 * night * night;
}

/** A night of version 1: ever more enemies, from every side, in squads of one kind. */
export function dealHorde(
  seed: string,
  version: number,
  night: number,
  landings: number,
): Arrival[] {
  const random = createStream(seed, `night ${night}`);
  const kinds = dealtEnemies(version).filter(({ fromNight }) => fromNight <= night);
  // The table's first kind is its cheapest, and makes up every wave's first squad.
  const [cheapest] = kinds;
  const fronts = Math.min(landings, night + 1);
  const firstLanding = nextInteger(random, 0, landings - 1);
  const wave: Arrival[] = [];
  let left = strengthOfHorde(night);
  for (let squad = 0; cheapest && left >= cheapest.strength; squad++) {
    const affordable = kinds.filter(({ strength }) => strength <= left);
    const { kind, strength } = squad === 0 ? cheapest : pickOne(random, affordable);
    const squadStrength = Math.min(left, nextInteger(random, 10, 16) + 2 * night);
    const count = Math.max(1, Math.floor(squadStrength / strength));
    // Fast enemies land a round late, so that they reach the fort with the rest.
    const isLate = isFast(kind) || squad >= fronts * 2;
    const landing = (firstLanding + (squad % fronts)) % landings;
    for (let dealt = 0; dealt < count; dealt++) wave.push({ kind, landing, round: isLate ? 2 : 1 });
    left -= count * strength;
  }
  return wave;
}

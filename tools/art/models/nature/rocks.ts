import { jitter, TURN } from '../../kit/maths';
import { TINTS, tintOf, type Tints } from '../../kit/palette';
import { around, group, times, type Part, type Point } from '../../kit/part';
import { hull, lump } from '../../kit/shapes';

export const MOSS = '#7fcb48';
export const LICHEN = '#e6c25a';
export const SNOW = '#f6fbff';
const WET_ROCK = ['#7f86a6', '#8f96b3', '#71789b'];
const SEAWEED = '#3aa77c';

/** A block of rock standing on y = 0, with chamfered shoulders and a tilted top. */
function crag(paint: string, radius: number, height: number, seed: number): Part {
  const corners = 6;
  const ring = (reach: number, rise: number, salt: number): Point[] =>
    times(corners, (corner) => {
      const angle = (corner / corners) * TURN + seed + jitter(0.25, corner, seed);
      const out = radius * reach * (1 + jitter(0.13, corner + salt, seed));
      const x = Math.cos(angle) * out;
      return [x, rise * (height + x * jitter(0.4, seed)), Math.sin(angle) * out];
    });
  return hull(paint, [
    ...ring(0.95, 0, 0),
    ...ring(1, 0.35, 9),
    ...ring(0.84, 0.85, 0),
    ...ring(0.58, 1, 0),
  ]);
}

/** Small stones lying in a loose ring. */
export function pebbles(
  count: number,
  reach: number,
  seed: number,
  tints: Tints = TINTS.rock,
): Part {
  return around(count, (pebble) =>
    lump(tintOf(tints, pebble, seed), 0.06 + jitter(0.022, pebble, seed), pebble + seed, 12).at(
      jitter(0.1, seed, pebble),
      0.03,
      reach + jitter(0.05, pebble, seed + 1),
    ),
  );
}

/** `mined` runs from 0, untouched, to 1, nearly gone. Quarried faces show paler. */
export function outcrop(seed: number, mined: number, cap = MOSS): Part {
  const height = 0.78 - 0.54 * mined;
  const isFresh = mined === 0;
  return group(
    crag(tintOf(isFresh ? TINTS.rock : TINTS.stone, seed), 0.29, height, seed + 1).at(
      -0.06,
      0,
      -0.06,
    ),
    around(5 - 2 * mined, (block) => {
      const rise = height * (0.5 + jitter(0.2, block, seed));
      const radius = 0.18 + jitter(0.03, seed, block);
      return group(
        crag(tintOf(TINTS.rock, block, seed), radius, rise, block + seed * 7),
        isFresh &&
          block % 2 === 0 &&
          lump(cap, radius * 0.72, block)
            .scaled(1, 0.35, 1)
            .at(0, rise, 0),
      ).at(0, 0, 0.27);
    }).turned(0, seed * 50),
    pebbles(5 + 4 * mined, 0.43, seed, isFresh ? TINTS.rock : TINTS.stone),
  );
}

export function reef(seed: number): Part {
  return group(
    crag(tintOf(WET_ROCK, seed), 0.2, 0.62 - 0.16 * seed, seed + 4),
    around(2 + seed, (block) => [
      crag(tintOf(WET_ROCK, block, seed), 0.13, 0.2 + jitter(0.08, block, seed), block).at(
        0,
        0,
        0.24,
      ),
      lump(SEAWEED, 0.1, block).scaled(1, 0.6, 1).at(0.14, 0.02, 0.12),
    ]).turned(0, 100 + seed * 50),
  );
}

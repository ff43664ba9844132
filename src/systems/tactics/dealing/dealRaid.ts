import type { EnemyKind } from '../../catalog/enemies';
import { itemAt, sumOf } from '../../core/lists';
import { createStream, nextInteger, pickOne, type RandomStream } from '../../core/random';
import { dealtEnemies } from '../content/enemies';
import { BADGE_KINDS } from '../effects/badge';
import { baseEnemyStats } from '../effects/stats';
import { RANK_STRENGTH, strengthOfArrival } from '../elites';
import type { Arrival } from '../mission';

export const NIGHTS_A_BOSS = 5;
/** How many come in the boats of each round, on the first night and at most. */
const BOATS = [
  { first: 6, most: 9 },
  { first: 2, most: 4 },
  { first: 0, most: 4 },
];
const LARGEST_SQUAD = 3;
/** Slower ones would not reach the fort before dawn from a later boat. */
const LEAST_LATE_SPEED = 4;

/** Three gentle nights, and then a rise that no fort can keep up with for ever. */
export function strengthOfNight(night: number): number {
  return 24 + 18 * night + 4 * Math.max(0, night - 3) ** 2;
}

function withRank(arrival: Arrival, random: RandomStream): Arrival {
  const { badge, rank } = arrival.elite ?? { badge: pickOne(random, BADGE_KINDS), rank: 0 };
  return { ...arrival, elite: { badge, rank: rank + 1 } };
}

/** Each run of nights with a boss meets them all, in an order of the seed's own. */
function bossOf(seed: string, version: number, night: number): EnemyKind | undefined {
  if (night % NIGHTS_A_BOSS !== 0) return undefined;
  const bosses = dealtEnemies(version).filter(({ kind }) => baseEnemyStats(kind).boss);
  const first = nextInteger(createStream(seed, 'bosses'), 0, bosses.length - 1);
  return itemAt(bosses, (first + night / NIGHTS_A_BOSS) % bosses.length).kind;
}

/** A night from version 2 on: a few boats on two fronts, with all further strength in elites. */
export function dealRaid(
  seed: string,
  version: number,
  night: number,
  landings: number,
): Arrival[] {
  const random = createStream(seed, `raid ${night}`);
  const kinds = dealtEnemies(version).filter(
    ({ kind, fromNight }) => fromNight <= night && !baseEnemyStats(kind).boss,
  );
  const main = nextInteger(random, 0, landings - 1);
  const flank =
    night === 1 ? main : (main + nextInteger(random, 1, Math.max(1, landings - 1))) % landings;
  const boss = bossOf(seed, version, night);
  const wave: Arrival[] = boss ? [{ kind: boss, landing: main, round: 1 }] : [];
  const left = (): number => strengthOfNight(night) - sumOf(wave, strengthOfArrival);

  BOATS.forEach(({ first, most }, index) => {
    const suited = kinds.filter(
      ({ kind }) => index === 0 || baseEnemyStats(kind).speed >= LEAST_LATE_SPEED,
    );
    for (let seats = Math.min(most, first + night - 1); seats > 0;) {
      const affordable = suited.filter(({ strength }) => strength <= left());
      if (affordable.length === 0) return;
      const { kind, strength } = pickOne(random, affordable);
      // The dearer a kind, the fewer come together.
      const count = Math.min(
        seats,
        Math.floor(left() / strength),
        Math.ceil((LARGEST_SQUAD * RANK_STRENGTH) / strength),
      );
      const landing = index === 1 ? flank : main;
      for (let seat = 0; seat < count; seat++) wave.push({ kind, landing, round: index + 1 });
      seats -= count;
    }
  });

  // Ranks go round the wave from a random place, so nobody has a second until all have one.
  for (let turn = nextInteger(random, 0, wave.length - 1); left() >= RANK_STRENGTH; turn++)
    wave[turn % wave.length] = withRank(itemAt(wave, turn % wave.length), random);
  return wave;
}

import type { EnemyKind } from '../../catalog/enemies';
import { itemAt, removeItem, sumOf } from '../../core/lists';
import { createStream, nextInteger, pickOne, type RandomStream } from '../../core/random';
import { dealtEnemies } from '../content/enemies';
import { BADGE_KINDS } from '../effects/badge';
import { baseEnemyStats } from '../effects/stats';
import { RANK_STRENGTH, strengthOfArrival } from '../elites';
import type { Arrival } from '../mission';

const NIGHTS_A_BOSS = 5;
/** Each holds `seats` on its first night, and one more each night after, up to `most`. */
const BOATS = [
  { round: 1, isFlank: false, fromNight: 1, seats: 8, most: 9 },
  { round: 2, isFlank: true, fromNight: 2, seats: 2, most: 4 },
  { round: 3, isFlank: false, fromNight: 5, seats: 2, most: 4 },
];
/** Elites are this share of a wave, until all of them have the rank below. Then there are more. */
const ELITES = { share: 1 / 3, rank: 3 };
const LARGEST_SQUAD = 3;
/** Slower ones in a later boat would miss the fight. */
const LEAST_LATE_SPEED = 5;

/** Three gentle nights, and then a rise that no fort can keep up with for ever. */
function strengthOfNight(night: number): number {
  const late = Math.max(0, night - 3);
  return 32 + 24 * night + 2 * late * late;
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
  // With so few, there is room to meet each kind a night sooner than in a horde.
  const kinds = dealtEnemies(version).filter(
    ({ kind, fromNight }) => fromNight <= night + 1 && !baseEnemyStats(kind).boss,
  );
  const main = nextInteger(random, 0, landings - 1);
  const flank = (main + nextInteger(random, 1, Math.max(1, landings - 1))) % landings;
  const boss = bossOf(seed, version, night);
  const wave: Arrival[] = boss ? [{ kind: boss, landing: main, round: 1 }] : [];
  const left = (): number => strengthOfNight(night) - sumOf(wave, strengthOfArrival);

  for (const boat of BOATS.filter(({ fromNight }) => fromNight <= night)) {
    const { round, isFlank } = boat;
    const suited = kinds.filter(
      ({ kind }) => round === 1 || baseEnemyStats(kind).speed >= LEAST_LATE_SPEED,
    );
    for (let seats = Math.min(boat.most, boat.seats + night - boat.fromNight); seats > 0;) {
      const affordable = suited.filter(({ strength }) => strength <= left());
      if (affordable.length === 0) break;
      const { kind, strength } = pickOne(random, affordable);
      // The dearer a kind, the fewer come together.
      const squad = Math.ceil((LARGEST_SQUAD * RANK_STRENGTH) / strength);
      const count = Math.min(seats, squad, Math.floor(left() / strength));
      for (let seat = 0; seat < count; seat++)
        wave.push({ kind, landing: isFlank ? flank : main, round });
      seats -= count;
    }
  }
  return withRanks(wave, Math.floor(left() / RANK_STRENGTH), random);
}

/** Shares ranks out evenly among a few of a wave. */
function withRanks(wave: readonly Arrival[], ranks: number, random: RandomStream): Arrival[] {
  const wanted = Math.max(Math.ceil(wave.length * ELITES.share), Math.ceil(ranks / ELITES.rank));
  const plain = [...wave.keys()];
  const promoted = [...wave];
  for (let left = ranks, elites = Math.min(wanted, ranks, wave.length); elites > 0; elites--) {
    const index = pickOne(random, plain);
    const rank = Math.ceil(left / elites);
    removeItem(plain, index);
    promoted[index] = {
      ...itemAt(wave, index),
      elite: { badge: pickOne(random, BADGE_KINDS), rank },
    };
    left -= rank;
  }
  return promoted;
}

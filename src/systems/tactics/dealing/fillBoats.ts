import type { EnemyKind } from '../../catalog/enemies';
import { itemAt, sumOf } from '../../core/lists';
import { nextInteger, pickOne, takeOne, type RandomStream } from '../../core/random';
import { strengthOfKind } from '../content/enemies';
import { BADGE_KINDS, type Badge } from '../effects/badge';
import { baseEnemyStats } from '../effects/stats';
import { RANK_STRENGTH, strengthOfArrival } from '../elites';
import type { Arrival } from '../mission';

export interface RaidBoat {
  readonly round: number;
  readonly isFlank: boolean;
  /** Its seats are for the fast. Slower ones in a night's last boat would miss the fight. */
  readonly isFast: boolean;
  /** It holds `seats` on its first night, and one more each night after, up to `most`. */
  readonly fromNight: number;
  readonly seats: number;
  readonly most: number;
}

/** Elites are this share of a wave, until all of them have the rank below. Then there are more. */
const ELITES = { share: 3 / 4, rank: 3 };

const LARGEST_SQUAD = 3;
/** Cells a round. */
const FAST_SPEED = 5;

export function isFast(kind: EnemyKind): boolean {
  return baseEnemyStats(kind).speed >= FAST_SPEED;
}

function bursts(kind: EnemyKind): boolean {
  return baseEnemyStats(kind).strike === 'burst';
}

/** A second bloater would set the first off. The dearest kinds come one more to a night. */
function hasRoomFor(kind: EnemyKind, wave: readonly Arrival[], night: number): boolean {
  const most = bursts(kind)
    ? 1
    : strengthOfKind(kind) >= LARGEST_SQUAD * RANK_STRENGTH
      ? night
      : Infinity;
  return wave.filter((arrival) => arrival.kind === kind).length < most;
}

export interface RaidPlan {
  readonly kinds: readonly { readonly kind: EnemyKind; readonly strength: number }[];
  readonly boats: readonly RaidBoat[];
  /** The later it is, the more seats the boats have. */
  readonly night: number;
  readonly strength: number;
  readonly landings: number;
  readonly boss?: EnemyKind;
}

/** Seats enemies of some kinds, and gives what strength is left over to elites. */
export function fillBoats(random: RandomStream, plan: RaidPlan): Arrival[] {
  const { kinds, night, landings, boss } = plan;
  const main = nextInteger(random, 0, landings - 1);
  const flank = (main + nextInteger(random, 1, Math.max(1, landings - 1))) % landings;
  const wave: Arrival[] = boss ? [{ kind: boss, landing: main, round: 1 }] : [];
  const left = (): number => plan.strength - sumOf(wave, strengthOfArrival);

  for (const boat of plan.boats.filter(({ fromNight }) => fromNight <= night)) {
    const { round, isFlank } = boat;
    const suited = kinds.filter(({ kind }) => isFast(kind) === boat.isFast);
    for (let seats = Math.min(boat.most, boat.seats + night - boat.fromNight); seats > 0;) {
      const affordable = suited.filter(
        ({ kind, strength }) => strength <= left() && hasRoomFor(kind, wave, night),
      );
      if (affordable.length === 0) break;
      const { kind, strength } = pickOne(random, affordable);
      // The dearer a kind, the fewer come together.
      const squad = bursts(kind) ? 1 : Math.ceil((LARGEST_SQUAD * RANK_STRENGTH) / strength);
      const count = Math.min(seats, squad, Math.floor(left() / strength));
      for (let seat = 0; seat < count; seat++)
        wave.push({ kind, landing: isFlank ? flank : main, round });
      seats -= count;
    }
  }
  return withRanks(wave, Math.floor(left() / RANK_STRENGTH), random);
}

/** The slow are mostly armoured and the fast mostly swift, so that no one weapon answers a whole wave. */
function badgesFor(kind: EnemyKind): Badge[] {
  const usual = isFast(kind) ? 'swift' : 'armoured';
  return [usual, usual, ...BADGE_KINDS];
}

/** Shares ranks out evenly among some of a wave. */
function withRanks(wave: readonly Arrival[], ranks: number, random: RandomStream): Arrival[] {
  const wanted = Math.max(Math.ceil(wave.length * ELITES.share), Math.ceil(ranks / ELITES.rank));
  const plain = [...wave.keys()];
  const promoted = [...wave];
  for (let left = ranks, elites = Math.min(wanted, ranks, wave.length); elites > 0; elites--) {
    const index = takeOne(random, plain);
    const rank = Math.ceil(left / elites);
    promoted[index] = {
      ...itemAt(wave, index),
      elite: { badge: pickOne(random, badgesFor(itemAt(wave, index).kind)), rank },
    };
    left -= rank;
  }
  return promoted;
}

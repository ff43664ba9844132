import type { EnemyKind } from '../../catalog/enemies';
import { itemAt } from '../../core/lists';
import { createStream, nextInteger } from '../../core/random';
import { dealtEnemies } from '../content/enemies';
import { baseEnemyStats } from '../effects/stats';
import type { Arrival } from '../mission';
import { fillBoats, type RaidBoat } from './fillBoats';

const NIGHTS_A_BOSS = 5;

const BOATS: readonly RaidBoat[] = [
  { round: 1, isFlank: false, isFast: false, fromNight: 1, seats: 8, most: 10 },
  { round: 2, isFlank: true, isFast: true, fromNight: 1, seats: 2, most: 4 },
  { round: 3, isFlank: false, isFast: true, fromNight: 5, seats: 2, most: 3 },
];

/** An even rise for three nights, and then one that no fort can keep up with for ever. */
function strengthOfNight(night: number): number {
  const late = Math.max(0, night - 3);
  return 46 + 48 * night + 3 * late * late;
}

/** The bosses take turns, and the seed picks which comes first. */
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
  return fillBoats(random, {
    kinds,
    boats: BOATS,
    night,
    landings,
    strength: strengthOfNight(night),
    boss: bossOf(seed, version, night),
  });
}

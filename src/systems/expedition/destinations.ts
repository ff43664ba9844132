// The islands that a seed holds. They do not depend on the company or on anything that is done.

import { BASIC_ENEMY, BOSSES, type Boss, type EnemyKind } from '../catalog/enemies';
import { regionsIn } from '../catalog/regions';
import { poolOf } from '../catalog/version';
import { itemAt } from '../core/lists';
import { createStream, pickOne, shuffled, type RandomStream } from '../core/random';
import type { OutpostSpec } from '../maps/outpost/generateOutpost';
import { LANDFORMS } from '../maps/outpost/landforms';
import { dealtEnemies } from '../tactics/content/enemies';
import { isFast } from '../tactics/dealing/fillBoats';
import { baseEnemyStats } from '../tactics/effects/stats';
import type { Aim } from '../tactics/mission';
import type { Charter, Expedition } from './expedition';

/** An island that a leg can lead to. */
export interface Destination extends OutpostSpec {
  /** The kinds that raid it. */
  readonly enemies: readonly EnemyKind[];
  readonly boss?: Boss;
  /** Of the usual raid. The harder of two has the richer reward. */
  readonly raidPercent: number;
}

const FIRST_AIMS: readonly Aim[] = ['hold', 'hold', 'protect'];
const MIDDLE_AIMS: readonly Aim[] = ['hold', 'protect', 'bell', 'nests'];
export const RAID_PERCENTS = { gentle: 100, fierce: 112 };

/** Shamblers and two more that walk, and one that is fast. `night` bars those that come later in a skirmish. */
export function pickEnemies(random: RandomStream, version: number, night: number): EnemyKind[] {
  const kinds = shuffled(
    random,
    dealtEnemies(version)
      .filter(
        ({ kind, fromNight }) =>
          fromNight <= night && !baseEnemyStats(kind).boss && kind !== BASIC_ENEMY,
      )
      .map(({ kind }) => kind),
  );
  return [
    BASIC_ENEMY,
    ...kinds.filter((kind) => !isFast(kind)).slice(0, 2),
    ...kinds.filter(isFast).slice(0, 1),
  ];
}

export function lastBossOf({ seed, version }: Pick<Charter, 'seed' | 'version'>): Boss {
  const dealt = dealtEnemies(version).map(({ kind }) => kind);
  return pickOne(
    createStream(seed, 'boss'),
    BOSSES.filter((boss) => dealt.includes(boss)),
  );
}

/** For each leg, the islands on offer. No two of them share a landform, and no two in a row a region or an aim. */
export function destinationsOf({
  seed,
  version,
}: Pick<Charter, 'seed' | 'version'>): Destination[][] {
  const random = createStream(seed, 'expedition');
  const regions = shuffled(random, regionsIn(version));
  const landforms = shuffled(random, poolOf(LANDFORMS, version));
  const first = pickOne(random, FIRST_AIMS);
  const aims: Aim[][] = [
    [first],
    shuffled(
      random,
      MIDDLE_AIMS.filter((aim) => aim !== first),
    ).slice(0, 2),
    ['boss', 'boss'],
  ];
  return aims.map((choices, leg) =>
    choices.map((aim, choice) => ({
      seed: `${seed} ${leg} ${choice}`,
      region: itemAt(regions, leg),
      landform: itemAt(landforms, leg * 2 + choice),
      aim,
      enemies: pickEnemies(random, version, leg + 2),
      ...(aim === 'boss' && { boss: lastBossOf({ seed, version }) }),
      raidPercent: choice === 0 ? RAID_PERCENTS.gentle : RAID_PERCENTS.fierce,
    })),
  );
}

/** Where a leg that has been begun leads. Left out, it is the leg in hand. */
export function destinationOf(
  expedition: Expedition,
  leg = expedition.legs.length - 1,
): Destination {
  return itemAt(itemAt(destinationsOf(expedition), leg), itemAt(expedition.legs, leg).choice);
}

import * as v from 'valibot';
import { ENEMY_KINDS } from '../catalog/enemies';
import { itemAt, sumOf } from '../core/lists';
import { BADGE_KINDS } from '../tactics/effects/badge';
import type { Arrival } from '../tactics/mission';
import { arrivalKey } from '../tactics/waves';
import { Count } from './count';
import { indexerOf } from './indexerOf';

/** The largest map's horde, in a hundred undo points. */
const MOST_ARRIVALS = 15_000_000;

const Indexes = v.array(Count);

export const ArrivalSchema = v.strictObject({
  kind: v.picklist(ENEMY_KINDS),
  landing: Count,
  round: Count,
  elite: v.optional(v.strictObject({ badge: v.picklist(BADGE_KINDS), rank: Count })),
  at: v.optional(v.strictObject({ x: Count, y: Count })),
});

/** The waves of a battle and of its undo points, which are long and nearly all the same. */
export const PackedWavesSchema = v.pipe(
  v.object({
    /** Each distinct arrival once. */
    arrivals: v.array(ArrivalSchema),
    /** Each distinct wave once, as indexes of arrivals. */
    waves: v.array(Indexes),
    /** For each battle, the index of every night's wave. */
    battles: v.array(Indexes),
  }),
  v.check(
    ({ waves, battles }) =>
      sumOf(battles.flat(), (wave) => waves[wave]?.length ?? Infinity) <= MOST_ARRIVALS,
  ),
);

type PackedWaves = v.InferOutput<typeof PackedWavesSchema>;

export function packWaves(battles: readonly { waves: readonly Arrival[][] }[]): PackedWaves {
  const arrivals: Arrival[] = [];
  const waves: number[][] = [];
  const arrivalIndex = indexerOf(arrivals, arrivalKey);
  const waveIndex = indexerOf(waves, (wave) => wave.join());
  return {
    arrivals,
    waves,
    battles: battles.map((battle) => battle.waves.map((wave) => waveIndex(wave.map(arrivalIndex)))),
  };
}

export function unpackWaves({ arrivals, waves, battles }: PackedWaves, index: number): Arrival[][] {
  return itemAt(battles, index).map((wave) =>
    itemAt(waves, wave).map((arrival) => itemAt(arrivals, arrival)),
  );
}

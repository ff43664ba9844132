import { itemAt } from '../core/lists';
import { findEffect } from '../effects/held';
import type { Battle } from './battle';
import { DIFFICULTIES, type Difficulty } from './content/difficulties';
import { dealWave } from './dealing/dealWave';
import { baseEnemyStats } from './effects/stats';
import { PACE_KINDS, type Arrival, type Pace } from './mission';

/** Thins or thickens a wave evenly, so that it keeps its mix. Bosses land first. */
export function scaleWave(
  wave: readonly Arrival[],
  difficulty: Difficulty,
  pace: Pace = 'classic',
): Arrival[] {
  const bosses = wave.filter(({ kind }) => baseEnemyStats(kind).boss);
  const ranks = wave.filter(({ kind }) => !baseEnemyStats(kind).boss);
  const { wavePercent, ranksOff } = DIFFICULTIES[difficulty];
  const size = Math.ceil((ranks.length * wavePercent[pace]) / 100);
  const scaled = Array.from({ length: size }, (_, index) =>
    itemAt(ranks, Math.floor(((index + 0.5) * ranks.length) / size)),
  );
  return [...bosses, ...scaled].map(({ elite, ...arrival }) => {
    const rank = (elite?.rank ?? 0) - ranksOff;
    return elite && rank > 0 ? { ...arrival, elite: { ...elite, rank } } : arrival;
  });
}

/** Runs of like arrivals, in their order. */
export function groupsOf(wave: readonly Arrival[]): (Arrival & { count: number })[] {
  const groups: (Arrival & { count: number })[] = [];
  for (const arrival of wave) {
    const last = groups.at(-1);
    if (last && arrivalKey(last) === arrivalKey(arrival)) last.count++;
    else groups.push({ ...arrival, count: 1 });
  }
  return groups;
}

/** The same for two arrivals only if they are alike in every way. */
export function arrivalKey({ kind, landing, round, elite, at }: Arrival): string {
  return [kind, landing, round, elite?.badge, elite?.rank, at?.x, at?.y].join();
}

export function isLastNight(battle: Battle): boolean {
  return battle.day >= battle.waves.length;
}

/** With no waves, night never falls. */
export function isPeaceful(battle: Battle): boolean {
  return battle.waves.length === 0;
}

/** Keeps an endless battle a wave ahead, so that no night is its last and survivors have one to join. */
export function dealNextWaves(battle: Battle): void {
  const { endlessSeed, version, waves, landings, difficulty } = battle;
  const pace = PACE_KINDS.find((each) => findEffect(battle, each));
  while (endlessSeed !== null && waves.length <= battle.day)
    waves.push(
      scaleWave(
        dealWave(endlessSeed, version, waves.length + 1, landings.length),
        difficulty,
        pace,
      ),
    );
}

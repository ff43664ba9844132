import { itemAt } from '../core/lists';
import type { Battle } from './battle';
import { DIFFICULTIES, type Difficulty } from './content/difficulties';
import { dealWave } from './dealWave';
import type { Arrival } from './mission';

/** Thins or thickens a wave evenly, so that it keeps its mix. */
export function scaleWave(wave: readonly Arrival[], difficulty: Difficulty): Arrival[] {
  const size = Math.ceil((wave.length * DIFFICULTIES[difficulty].wavePercent) / 100);
  return Array.from({ length: size }, (_, index) => ({
    ...itemAt(wave, Math.floor(((index + 0.5) * wave.length) / size)),
  }));
}

/** With no waves, night never falls. */
export function isPeaceful(battle: Battle): boolean {
  return battle.waves.length === 0;
}

/** Keeps an endless battle a wave ahead, so that no night is its last and survivors have one to join. */
export function dealNextWaves(battle: Battle): void {
  const { endlessSeed, waves, landings, difficulty } = battle;
  while (endlessSeed !== null && waves.length <= battle.day)
    waves.push(scaleWave(dealWave(endlessSeed, waves.length + 1, landings.length), difficulty));
}

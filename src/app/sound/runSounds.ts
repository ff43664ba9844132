import type { Cue } from '../../platform/audio/VoiceLimiter';
import type { Region } from '../../systems/catalog/regions';
import type { CargoKind } from '../../systems/runner/content/cargo';
import { SHAPES } from '../../systems/runner/content/shapes';
import type { RunEnding } from '../../systems/runner/ending';
import type { RunEvent } from '../../systems/runner/events';
import type { Move } from '../../systems/runner/hero/body';
import type { Run } from '../../systems/runner/run';
import { lookUp, type Sound, type SoundTable } from './soundTable';

const MOVES: Readonly<Record<Move, Sound>> = {
  left: { effect: 'sidestep', pan: -0.4 },
  right: { effect: 'sidestep', pan: 0.4 },
  jump: 'jump',
  slide: 'slide',
  strike: 'swing',
  dive: 'dive',
  edge: 'kerb',
};

const CARGO: Readonly<Record<CargoKind, Sound>> = {
  wood: 'timber',
  stone: 'stone',
  survivor: 'cheer',
};

const ENDINGS: Readonly<Record<RunEnding['how'], Sound>> = {
  crash: 'crash',
  fall: 'fall',
  caught: 'caught',
};

/** Semitones from D: a pentatonic scale in the key of each region's tune. */
const SCALES: Readonly<Record<Region, readonly number[]>> = {
  meadow: [-7, -5, -3, 0, 2],
  canyon: [-5, -2, 0, 3, 5],
  frost: [-7, -5, -3, 0, 2],
};
/** A long chain goes round its last few steps, and never turns shrill. */
const CLIMB = { steps: 11, round: 4 };

function climb(region: Region, count: number): number {
  const { steps, round } = CLIMB;
  const step = count < steps ? count : steps - round + ((count - steps) % round);
  const scale = SCALES[region];
  return (scale[step % scale.length] ?? 0) + 12 * Math.floor(step / scale.length);
}

const SOUNDS: SoundTable<RunEvent, Run> = {
  move: ({ move }) => MOVES[move],
  land: 'land',
  gem: ({ chain }, { track }) => ({
    effect: 'gem',
    semitones: climb(track.current.region, Math.max(0, chain - 1)),
  }),
  cargo: ({ kind }) => CARGO[kind],
  headStart: 'rush',
  powerUp: ({ kind }) => (kind === 'dash' || kind === 'wings' ? ['powerUp', 'rush'] : 'powerUp'),
  powerUpEnding: 'powerUpEnding',
  powerUpEnded: 'powerUpEnded',
  defeat: 'bonk',
  smash: 'smash',
  nearMiss: 'nearMiss',
  stumble: 'stumble',
  shielded: 'shieldBreak',
  multiplier: ({ from, to }, { track }) =>
    to > from
      ? { effect: 'multiplier', semitones: climb(track.current.region, to - 1) }
      : 'multiplierLost',
  handOver: (_, { track }) =>
    SHAPES[track.current.shape].slot === 'setPiece' ? 'rumble' : 'silent',
  segmentDestroyed: 'silent',
  triggered: 'silent',
  region: 'region',
  finish: 'welcome',
  ended: ({ ending }) => ENDINGS[ending.how],
};

export function runCues(event: RunEvent, run: Run): Cue[] {
  return lookUp(SOUNDS, event, run);
}

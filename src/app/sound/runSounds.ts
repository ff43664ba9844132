import type { Cue } from '../../platform/audio/VoiceLimiter';
import type { Region } from '../../systems/catalog/regions';
import { isSetPiece } from '../../systems/runner/content/shapes';
import type { RunEnding } from '../../systems/runner/ending';
import type { RunEvent } from '../../systems/runner/events';
import type { Move } from '../../systems/runner/hero/body';
import type { Run } from '../../systems/runner/run';
import { HAZARD_LOOKS } from '../runner/looks/hazards';
import { CARGO_LOOKS } from '../runner/looks/pickups';
import { POWER_UP_LOOKS } from '../runner/looks/powerUps';
import { REGION_LOOKS } from '../runner/looks/regions';
import { RUNNER_LOOKS } from '../runner/looks/runners';
import { lookUp, type Sound, type SoundTable } from './soundTable';

const MOVES: Readonly<Record<Exclude<Move, 'strike'>, Sound>> = {
  left: { sfx: 'sidestep', pan: -0.4 },
  right: { sfx: 'sidestep', pan: 0.4 },
  jump: 'jump',
  slide: 'slide',

  dive: 'dive',
  edge: 'kerb',
};

const ENDINGS: Readonly<Record<RunEnding['how'], Sound>> = {
  crash: 'crash',
  fall: 'fall',
  caught: 'caught',
};

/** A long chain goes round its last few steps, and never turns shrill. */
const CLIMB = { steps: 11, round: 4 };

function climb(region: Region, count: number): number {
  const { steps, round } = CLIMB;
  const step = count < steps ? count : steps - round + ((count - steps) % round);
  const { scale } = REGION_LOOKS[region];
  return (scale[step % scale.length] ?? 0) + 12 * Math.floor(step / scale.length);
}

const SOUNDS: SoundTable<RunEvent, Run> = {
  move: ({ move }, { kit }) =>
    move === 'strike' ? RUNNER_LOOKS[kit.runner].strikeSound : MOVES[move],
  land: 'land',
  gem: ({ chain }, { track }) => ({
    sfx: 'gem',
    semitones: climb(track.current.region, Math.max(0, chain - 1)),
  }),
  cargo: ({ kind }) => CARGO_LOOKS[kind].sound,
  cache: 'cache',
  forked: ({ way }) => (way.isBold ? 'boldWay' : 'silent'),
  prize: ({ way }) => (way.isBold ? ['cache', 'cheer'] : 'cache'),
  dropped: 'kerb',
  forfeit: 'multiplierLost',
  gust: ({ side }) => ({ sfx: 'gust', pan: side * 0.5 }),
  twist: 'boldWay',
  chase: 'rumble',
  struckBack: 'strikeBack',
  bossDown: () => ['smash', 'newBest'],
  headStart: 'rush',
  powerUp: ({ kind }) => POWER_UP_LOOKS[kind].sounds,
  powerUpEnding: 'powerUpEnding',
  powerUpEnded: 'powerUpEnded',
  defeat: ({ hazard }) => HAZARD_LOOKS[hazard.kind].sound,
  smash: ({ hazard }) => HAZARD_LOOKS[hazard.kind].sound,
  nearMiss: 'nearMiss',
  stumble: 'stumble',
  shielded: 'shieldBreak',
  multiplier: ({ from, to }, { track }) =>
    to > from
      ? { sfx: 'multiplier', semitones: climb(track.current.region, to - 1) }
      : 'multiplierLost',
  handOver: (_, { track }) => (isSetPiece(track.current.shape) ? 'rumble' : 'silent'),
  segmentDestroyed: 'silent',
  triggered: 'silent',
  region: 'region',
  finish: 'welcome',
  ended: ({ ending }) => ENDINGS[ending.how],
};

export function runCues(event: RunEvent, run: Run): Cue[] {
  return lookUp(SOUNDS, event, run);
}

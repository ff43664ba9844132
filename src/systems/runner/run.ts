import type { HazardKind } from './content/hazards';
import type { PowerUp } from './content/powerUps';
import { createBody } from './hero/body';
import type { Body } from './hero/body';
import { createScore } from './score';
import type { Score } from './score';
import { createTrack } from './track/trackGenerator';
import type { Track } from './track/trackGenerator';

export type Obstacle = HazardKind | 'gap' | 'deck';

export interface Ending {
  /** `caught` is a second stumble, with the horde still close from the first. */
  how: 'crash' | 'fall' | 'caught';
  obstacle: Obstacle;
}

export interface ActivePowerUp {
  kind: PowerUp;
  ticksLeft: number;
  ticksInAll: number;
}

/** The whole state of a run. It is plain data, and `stepRun` changes it in place. */
export interface Run {
  seed: string;
  tick: number;
  distance: number;
  body: Body;
  track: Track;
  score: Score;
  powerUps: ActivePowerUp[];
  /** Ticks until the horde falls back after a stumble. */
  hordeClose: number;
  /** Ticks for which a broken shield still carries the hero through everything. */
  guard: number;
  ending: Ending | null;
}

export function createRun(seed: string): Run {
  return {
    seed,
    tick: 0,
    distance: 0,
    body: createBody(),
    track: createTrack(seed),
    score: createScore(),
    powerUps: [],
    hordeClose: 0,
    guard: 0,
    ending: null,
  };
}

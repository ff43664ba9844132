import type { Cargo } from './content/cargo';
import type { HazardKind } from './content/hazards';
import { PLAIN_KIT } from './content/kit';
import type { Kit } from './content/kit';
import type { PowerUp } from './content/powerUps';
import { createBody } from './hero/body';
import type { Body } from './hero/body';
import { createScore } from './score';
import type { Score } from './score';
import type { Road } from './track/itinerary';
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
  kit: Kit;
  tick: number;
  distance: number;
  body: Body;
  track: Track;
  score: Score;
  cargo: Cargo;
  powerUps: ActivePowerUp[];
  /** Ticks until the horde falls back after a stumble. */
  hordeClose: number;
  /** Ticks for which a broken shield still carries the hero through everything. */
  guard: number;
  ending: Ending | null;
  /** The tick on which the hero crossed a road's finish line. */
  arrivedAt: number | null;
}

export function createRun(seed: string, kit = PLAIN_KIT, road: Road | null = null): Run {
  return {
    seed,
    kit,
    tick: 0,
    distance: road?.start ?? 0,
    body: createBody(),
    track: createTrack(seed, road),
    score: createScore(),
    cargo: { wood: 0, stone: 0, survivor: 0 },
    powerUps: [],
    hordeClose: 0,
    guard: 0,
    ending: null,
    arrivedAt: null,
  };
}

export function isOver({ ending, arrivedAt }: Run): boolean {
  return ending !== null || arrivedAt !== null;
}

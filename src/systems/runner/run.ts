import type { Boss } from '../catalog/enemies';
import { CONTENT_VERSION } from '../catalog/version';
import type { Holder } from '../effects/held';
import { NO_CARGO, type Cargo } from './content/cargo';
import { effectsOfKit, PLAIN_KIT, type Kit } from './content/kit';
import type { RunEnding } from './ending';
import { createBody, type Body } from './hero/body';
import { createScore, type Score } from './score';
import type { Road } from './track/itinerary';
import type { Way } from './track/segment';
import { createTrack, type Track } from './track/trackGenerator';

/** A fork or a chase that the run has come to. */
export type Milestone =
  | { readonly kind: 'fork'; readonly way: Way; isWon: boolean; hasFallen?: boolean }
  | { readonly kind: 'chase'; readonly boss: Boss; isWon: boolean };

/** The whole state of a run. It is plain data, and `stepRun` changes it in place. */
export interface Run extends Holder {
  seed: string;
  kit: Kit;
  tick: number;
  distance: number;
  body: Body;
  track: Track;
  score: Score;
  cargo: Cargo;
  journey: Milestone[];

  /** Ticks until the horde falls back after a stumble. */
  hordeClose: number;
  ending: RunEnding | null;
  /** The tick on which the hero crossed a road's finish line. */
  arrivedAt: number | null;
}

export function createRun(
  seed: string,
  kit = PLAIN_KIT,
  road: Road | null = null,
  version = CONTENT_VERSION,
): Run {
  return {
    seed,
    kit,
    tick: 0,
    distance: road?.start ?? 0,
    body: createBody(),
    track: createTrack(seed, road, version),
    score: createScore(),
    cargo: { ...NO_CARGO },
    journey: [],
    effects: [...effectsOfKit(kit), ...(road?.twists ?? []).map((id) => ({ id, stacks: 1 }))],
    hordeClose: 0,

    ending: null,
    arrivedAt: null,
  };
}

export function isRunOver({ ending, arrivedAt }: Run): boolean {
  return ending !== null || arrivedAt !== null;
}

export function winMilestone({ journey }: Run): void {
  const latest = journey.at(-1);
  if (latest) latest.isWon = true;
}

import type { Region } from '../catalog/regions';
import type { Cargo, CargoKind } from './content/cargo';
import type { PowerUp } from './content/powerUps';
import type { Hazard, Spot } from './elements/elements';
import type { Obstacle, RunEnding } from './ending';
import type { Move } from './hero/body';

/** What happened in a tick, for views and sound. */
export type RunEvent =
  | { type: 'move'; move: Move }
  | { type: 'land' }
  | { type: 'gem'; spot: Spot; chain: number; pulled: boolean }
  | { type: 'cargo'; kind: CargoKind; spot: Spot; pulled: boolean }
  | { type: 'headStart' }
  | { type: 'triggered'; effect: string }
  | { type: 'powerUp' | 'powerUpEnding' | 'powerUpEnded'; kind: PowerUp }
  | { type: 'defeat' | 'smash' | 'nearMiss'; hazard: Hazard; points: number }
  | { type: 'stumble' | 'shielded'; obstacle: Obstacle; hazard?: Hazard }
  | { type: 'multiplier'; from: number; to: number }
  | { type: 'handOver'; from: number; to: number }
  | { type: 'segmentDestroyed'; id: number }
  | { type: 'region'; region: Region }
  | { type: 'finish'; cargo: Cargo }
  | { type: 'ended'; ending: RunEnding };

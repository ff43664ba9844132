import type { Boss } from '../catalog/enemies';
import type { Region } from '../catalog/regions';
import type { Cargo, CargoKind } from './content/cargo';
import type { PowerUp } from './content/powerUps';
import type { Twist } from './content/twists';
import type { Hazard, Spot } from './elements/elements';
import type { Obstacle, RunEnding } from './ending';
import type { Move } from './hero/body';
import type { Way } from './track/segment';

/** What happened in a tick, for views and sound. */
export type RunEvent =
  | { type: 'move'; move: Move }
  | { type: 'land' }
  | { type: 'gem'; spot: Spot; chain: number; pulled: boolean }
  | { type: 'cargo'; kind: CargoKind; spot: Spot; pulled: boolean }
  | { type: 'cache'; spot: Spot; gems: number }
  | { type: 'forked'; way: Way }
  | { type: 'prize'; way: Way }
  /** The hero has missed a leap on the high road, and glanced off the next roof. */
  | { type: 'dropped' }
  | { type: 'gust'; side: -1 | 1 }
  | { type: 'twist'; twist: Twist }
  | { type: 'chase' | 'bossDown'; boss: Boss }
  /** A fall on an expedition's bold way has swapped its prize for the safe one. */
  | { type: 'forfeit' }
  | { type: 'headStart' }
  | { type: 'triggered'; effect: string }
  | { type: 'powerUp' | 'powerUpEnding' | 'powerUpEnded'; kind: PowerUp }
  | { type: 'defeat' | 'smash' | 'nearMiss' | 'struckBack'; hazard: Hazard; points: number }
  | { type: 'stumble' | 'shielded'; obstacle: Obstacle; hazard?: Hazard }
  | { type: 'multiplier'; from: number; to: number }
  | { type: 'handOver'; from: number; to: number }
  | { type: 'segmentDestroyed'; id: number }
  | { type: 'region'; region: Region }
  | { type: 'finish'; cargo: Cargo }
  | { type: 'ended'; ending: RunEnding };

import type { HazardKind } from './content/hazards';

export type Obstacle = HazardKind | 'gap' | 'deck';

export interface RunEnding {
  /** `caught` is a second stumble, with the horde still close from the first. */
  how: 'crash' | 'fall' | 'caught';
  obstacle: Obstacle;
}

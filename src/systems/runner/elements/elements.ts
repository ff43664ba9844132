import type { CargoKind } from '../content/cargo';
import type { HazardKind } from '../content/hazards';
import type { PowerUp } from '../content/powerUps';
import type { Lane } from '../lanes';

export interface Hazard {
  kind: HazardKind;
  /** The waypoint and lane at which it meets the hero. */
  distance: number;
  lane: Lane;
  side: -1 | 1;
  /** A boss throws it there. */
  isThrown?: true;
  /** `threatening` once the hero has been a moment from hitting it. */
  state: 'waiting' | 'threatening' | 'passed' | 'down';
}

/** Road coordinates, in metres: along the road, right of its middle, and above it. */
export interface Spot {
  distance: number;
  x: number;
  height: number;
}

/** A sky gem is there only for a hero in flight. */
export type GemKind = 'gem' | 'skyGem';

export function isGem(kind: string): kind is GemKind {
  return kind === 'gem' || kind === 'skyGem';
}

export interface Pickup extends Spot {
  kind: GemKind | PowerUp | CargoKind | 'cache';
  taken: boolean;
  /** The hero's distance when a boss spilled it. */
  spilledAt?: number;
}

/** One lane for one beat, centred on a waypoint. `crumbling` is a gap that opens late. */
export type Floor = 'road' | 'gap' | 'crumbling' | 'ramp' | 'deck' | 'upperRamp' | 'roof';

/** A wind that blows the hero one lane over. */
export interface Gust {
  distance: number;
  side: -1 | 1;
}

/** What is on a segment. It is destroyed with the segment. */
export interface Elements {
  hazards: Hazard[];
  pickups: Pickup[];
  gusts: Gust[];
  /** By beat, then by lane from the left. */
  floor: Floor[][];
}

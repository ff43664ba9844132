import type { Region } from '../../catalog/regions';
import type { Ground } from '../../tactics/terrain/board';

/** How the keep's plateau meets the lowland: by one step, by two, or by a cliff with ramps cut in it. */
export type Seat = 'rise' | 'terraces' | 'mesa';

/** What sets one region's islands apart. */
export interface Landscape {
  /** One is picked, so a repeat is likelier. */
  readonly seats: readonly Seat[];
  /** How near to the middle a cove may reach, as a share of the island's side. */
  readonly coveReach: readonly [least: number, most: number];
  /** Tiers of hill behind the keep. */
  readonly hillTiers: number;
  /** What lies in patches on the lowland. */
  readonly patches: Ground;
  /** For each cell of the island's side. */
  readonly trees: number;
  readonly rocks: number;
  readonly nameEndings: readonly string[];
}

export const LANDSCAPES: Readonly<Record<Region, Landscape>> = {
  meadow: {
    seats: ['rise', 'terraces', 'terraces', 'mesa'],
    coveReach: [0.2, 0.32],
    hillTiers: 1,
    patches: 'rough',
    trees: 2.4,
    rocks: 0.36,
    nameEndings: ['Holm', 'Green', 'Lea', 'Haven', 'Downs', 'Isle'],
  },
  canyon: {
    seats: ['mesa', 'mesa', 'mesa', 'terraces'],
    coveReach: [0.22, 0.34],
    hillTiers: 2,
    patches: 'sand',
    trees: 2,
    rocks: 0.5,
    nameEndings: ['Mesa', 'Bluff', 'Gulch', 'Butte', 'Rock', 'Table'],
  },
  frost: {
    seats: ['rise', 'terraces', 'mesa', 'mesa'],
    coveReach: [0.12, 0.24],
    hillTiers: 2,
    patches: 'rough',
    trees: 2.3,
    rocks: 0.42,
    nameEndings: ['Fjord', 'Skerry', 'Fell', 'Sound', 'Ness', 'Crag'],
  },
};

import { outcrop } from '../models/nature/rocks';
import { bankOf, cliffOf, turfOf } from '../painted/terrain/faces';
import { grassOf, roadOf, roughOf, sandOf, vergeOf } from '../painted/terrain/ground';
import type { Soil } from '../painted/terrain/soils';
import { variants } from './cameras';
import type { Clips } from './definitions';
import type { Part } from './part';
import { assorted, shadowOf, standing } from './tacticsClips';

type Family = Readonly<Record<string, () => Part>>;

/** The tops and faces of a region's land. */
export function soilClips(soil: Soil): Clips {
  return {
    grass: grassOf(soil),
    rough: roughOf(soil),
    verge: vergeOf(soil),
    bank: bankOf(soil),
    cliff: cliffOf(soil),
    turf: turfOf(soil),
    sand: sandOf(soil),
    road: roadOf(soil),
  };
}

/** What stands on a region's land. `cap` is the colour of what gathers on its rocks. */
export function growthClips(trees: Family, tufts: Family, cap: string): Clips {
  const tree = assorted(trees);
  const rock = standing(({ view, time }) => outcrop(view, time, cap), {
    views: variants(3),
    frames: 3,
  });
  return {
    tree,
    'tree-shadow': shadowOf(tree),
    rock,
    'rock-shadow': shadowOf(rock),
    tuft: assorted(tufts, { outline: false }),
  };
}

import { generateOutpost, type OutpostSpec } from '../maps/outpost/generateOutpost';
import type { Mission } from '../tactics/mission';

/** Generating one takes a few frames, and a screen may ask for the same five again and again. */
const MOST_KEPT = 8;
const outposts = new Map<string, Mission>();

export function outpostAt(spec: OutpostSpec): Mission {
  const key = [spec.region, spec.landform, spec.aim, spec.seed].join();
  let island = outposts.get(key);
  if (!island) {
    if (outposts.size >= MOST_KEPT) outposts.clear();
    outposts.set(key, (island = generateOutpost(spec)));
  }
  return island;
}

// The battle at the end of a leg, as the road has shaped it.

import { NO_FEATS } from '../catalog/crossing';
import { itemAt, sumOf } from '../core/lists';
import type { Resource } from '../tactics/content/resources';
import { boonPoolOf } from './boonPool';
import { destinationOf } from './destinations';
import { legOf, prizesOf, type Expedition, type RoadReport } from './expedition';
import { garrisonAt, wavesAt, type Garrison, type Terms } from './garrison';

export const TERMS_BY_LEG: readonly Terms[] = [
  { strengths: [70, 120], firstBoats: 1, stock: { wood: 36, stone: 14 } },
  { strengths: [195, 280], firstBoats: 2, stock: { wood: 44, stone: 20 } },
  { strengths: [315, 425, 545], firstBoats: 3, stock: { wood: 52, stone: 26 } },
];

/** Zombies struck down on the road for each enemy that they take off the first night. A stumble gives as many back. */
export const ZOMBIES_A_FOE = 2;
const MOST_THINNED = 1 / 4;

/** How many the first night brings if the road changes nothing, and the most that the road can take off. */
export function firstNightOf(expedition: Expedition): { size: number; most: number } {
  const terms = itemAt(TERMS_BY_LEG, expedition.legs.length - 1);
  const size = itemAt(wavesAt(destinationOf(expedition), terms, expedition.rank), 0).length;
  return { size, most: Math.floor(size * MOST_THINNED) };
}

export function foesThinned({ struck }: RoadReport): number {
  return Math.floor(struck / ZOMBIES_A_FOE);
}

export function landfallOf(expedition: Expedition): Garrison {
  const leg = legOf(expedition);
  const terms = itemAt(TERMS_BY_LEG, expedition.legs.length - 1);
  const { mission, preparation } = garrisonAt(
    destinationOf(expedition),
    expedition,
    terms,
    expedition.rank,
  );
  const [first = [], ...later] = mission.waves;
  const thinned = leg.road ? foesThinned(leg.road) : 0;
  const workers = sumOf(prizesOf(leg), (prize) => ('workers' in prize ? prize.workers : 0));
  const brought = (resource: Resource): number =>
    mission.stock[resource] +
    sumOf(prizesOf(leg), (prize) => (prize.kind === 'supplies' ? prize[resource] : 0));
  const newcomers = Array.from({ length: workers }, (_, post) =>
    itemAt(mission.workers, post % mission.workers.length),
  );
  return {
    mission: {
      ...mission,
      // One from the front of the first boat, and then every fourth, so that the mix stays as it was shown.
      waves: [first.filter((_, seat) => seat % 4 !== 0 || seat >= thinned * 4), ...later],
      stock: { wood: brought('wood'), stone: brought('stone') },
      workers: [...mission.workers, ...newcomers],
    },
    preparation: {
      ...preparation,
      venture: preparation.venture && {
        ...preparation.venture,
        pool: boonPoolOf(expedition),
        road: leg.road?.feats ?? NO_FEATS,
      },
    },
  };
}

import { prefixed, type Atlas } from '../../kit/definitions';
import { PAINT } from '../../kit/palette';
import { group } from '../../kit/part';
import { boulders, crag, isle, outcrops, shoreline } from '../../models/runner/crags';
import * as frost from '../../models/runner/frost';
import { gateTower, lampPost } from '../../models/runner/landParts';
import { cottage } from '../../models/runner/meadow';
import { peak } from '../../models/runner/mountains';
import { acrossTheRoad, assortment, loopOf } from '../../models/runner/runnerClips';
import { packIce } from '../../painted/runner/crusts';
import { laneSwatches } from '../../painted/runner/ground';
import { cobbles, paintIce } from '../../painted/runner/pavings';
import { regionGround } from '../../painted/runner/regionGround';

const { FROST_LAND: land, SNOW, iceCrystals, tree } = frost;

export default {
  clips: prefixed('run', {
    iceSpikes: acrossTheRoad(frost.iceSpikes),
    iceGate: acrossTheRoad(frost.iceGate),
    iceBlock: acrossTheRoad(frost.iceBlock),
    pendulum: acrossTheRoad(frost.pendulum),
    snowball: loopOf('actor', 6, frost.snowball),
    ...laneSwatches('ice', paintIce, 3),
    ...prefixed('frost', {
      ...regionGround(land, {
        paving: cobbles,
        flagstones: ['#c9c6e6', '#bcbadf', '#d5d2ee', '#c2c6e4'],
        joint: '#7775ad',
        kerbstones: land.rock,
        patch: '#e6f1ff',
        tuft: '#bcd2f0',
        flecks: ['#bfe6ff', '#d9d0ff'],
      }),
      sea: packIce,
      tree: assortment('scenery', [
        () => tree('spruce', 4.2),
        () => tree('pine', 3.2),
        () => iceCrystals(1.7),
        () => tree('rowan', 3.6),
      ]),
      shrub: assortment('scenery', [
        () => boulders(land.rock, 0.45, 1),
        frost.snowman,
        () => iceCrystals(0.7),
        () => tree('youngSpruce', 1.8),
        () => boulders([SNOW], 0.45, 3),
      ]),
      lamp: assortment('scenery', [() => lampPost(PAINT.navy)]),
      gate: assortment('scenery', [() => gateTower(land.rock, SNOW, PAINT.purple)]),
      ledge: assortment('scenery', outcrops(land)),
      crag: assortment('isle', [
        () => crag(land, 1.2, 2.4, 1),
        () => crag(land, 0.9, 0.6, 2),
        () => crag(land, 1.6, 1, 3),
      ]),
      isle: assortment('isle', [
        () => group(shoreline(land, 3.6, 2), peak()),
        () =>
          isle(
            land,
            3,
            2,
            2,
            tree('spruce', 4.4).at(0.2, 0, -1),
            tree('pine', 3.2).at(-1.4, 0, 0.7),
            tree('pine', 2.6).at(1.4, 0, 1),
          ),
        frost.penguinFloe,
        () => isle(land, 2.8, 1.4, 3, frost.igloo()),
        () =>
          isle(
            land,
            3.3,
            2.6,
            4,
            cottage([SNOW, '#e6f1ff']).at(-0.7, 0, 0.6).turned(0, 22),
            tree('pine', 3.8).at(1.7, 0, -0.6),
          ),
        () => isle(land, 2.2, 3.4, 5, iceCrystals(2.4)),
      ]),
    }),
  }),
} satisfies Atlas;

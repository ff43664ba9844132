import { prefixed, type Atlas } from '../../kit/definitions';
import { PAINT, TINTS } from '../../kit/palette';
import { boulders, crag, isle, outcrops } from '../../models/runner/crags';
import { gateTower, lampPost } from '../../models/runner/landParts';
import * as meadow from '../../models/runner/meadow';
import { acrossTheRoad, assortment } from '../../models/runner/runnerClips';
import { flagstones } from '../../painted/runner/pavings';
import { regionGround } from '../../painted/runner/regionGround';
import { sea } from '../../painted/runner/sea';

const { MEADOW_LAND: land, tree } = meadow;

export default {
  quality: 76,
  clips: prefixed('run', {
    stakes: acrossTheRoad(meadow.stakes),
    tollBar: acrossTheRoad(meadow.tollBar),
    pillar: acrossTheRoad(meadow.pillar),
    log: acrossTheRoad(meadow.spikedLog, 3),
    cart: acrossTheRoad(meadow.hayCart),
    ...prefixed('meadow', {
      ...regionGround(land, {
        paving: flagstones,
        flagstones: ['#f3dfb4', '#ecd3a4', '#f8e9c6', '#e9d5b2'],
        joint: '#a98268',
        kerbstones: TINTS.rock,
        patch: '#8fd951',
        tuft: '#58b040',
        flecks: [PAINT.white, PAINT.yellow, PAINT.pink],
      }),
      sea,
      tree: assortment('scenery', [
        () => tree('oak', 3.8),
        () => tree('pine', 4),
        () => tree('blossom', 3.8),
        () => tree('autumn', 3.8),
        () => tree('appleOak', 3.8),
      ]),
      shrub: assortment('scenery', [
        () => meadow.bush(PAINT.white, 1),
        () => meadow.bush(PAINT.pink, 2),
        () => boulders(TINTS.rock, 0.45, 1),
        meadow.toadstools,
      ]),
      lamp: assortment('scenery', [() => lampPost(PAINT.darkWood)]),
      gate: assortment('scenery', [() => gateTower(TINTS.stone, PAINT.blue, PAINT.green)]),
      ledge: assortment('scenery', outcrops(land)),
      crag: assortment('isle', [
        () => crag(land, 1.2, 2.2, 1),
        () => crag(land, 0.8, 1, 2),
        () => crag(land, 1.5, 1.4, 3),
      ]),
      isle: assortment('isle', [
        () =>
          isle(
            land,
            3,
            2.4,
            1,
            meadow.windmill().turned(0, -15),
            meadow.bush(PAINT.white, 1).at(1.8, 0, 1.2),
          ),
        () =>
          isle(
            land,
            3,
            1.8,
            2,
            tree('oak', 3.8).at(-1.3, 0, 0.6),
            tree('pine', 4.4).at(0.3, 0, -1),
            tree('autumn', 3.8).scaled(0.8).at(1.5, 0, 1),
          ),
        () => isle(land, 2, 2.8, 3, meadow.lighthouse()),
        () =>
          isle(
            land,
            3.3,
            1.6,
            4,
            meadow.cottage(TINTS.redTile).at(-0.7, 0, 0.6).turned(0, 22),
            tree('blossom', 3.8).at(1.7, 0, -0.6),
          ),
        meadow.sailingBoat,
        () =>
          isle(land, 2.6, 2.2, 5, meadow.ruin().at(0.6, 0, -0.4), tree('pine', 3).at(-1.3, 0, 0.6)),
      ]),
    }),
  }),
} satisfies Atlas;

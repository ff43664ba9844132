import { prefixed, type Atlas } from '../../kit/definitions';
import { PAINT } from '../../kit/palette';
import * as canyon from '../../models/runner/canyon';
import { boulders, crag, gateTower, isle, lampPost, outcrops } from '../../models/runner/landParts';
import { acrossTheRoad, assortment, clipOf, loopOf } from '../../models/runner/runnerClips';
import { regionGround } from '../../painted/runner/regionGround';
import { sea } from '../../painted/runner/sea';

const { CANYON_LAND: land, hoodoo, saguaro, emberCrystals } = canyon;

export default {
  clips: prefixed('run', {
    thorns: acrossTheRoad(canyon.thorns),
    mineBeam: acrossTheRoad(canyon.mineBeam),
    spire: acrossTheRoad(canyon.spire),
    vent: clipOf('actor', canyon.vent),
    rockfall: clipOf('actor', () => canyon.rollingRock(0.98, 0.3)),
    boulder: loopOf('actor', 6, (time) => canyon.rollingRock(2.6, -time)),
    ...prefixed('canyon', {
      ...regionGround(land, {
        flagstones: ['#f7cf9e', '#f0bf8e', '#fadbb0', '#efc6a0'],
        joint: '#a85c50',
        kerbstones: canyon.BASALT,
        patch: '#f2ad62',
        tuft: '#c0703e',
        flecks: ['#c9573f', PAINT.bone],
      }),
      sea: sea({
        cells: ['#4a2448', '#632c4a'],
        vein: '#ffa62e',
        glow: '#c93a30',
        veinWidth: 0.045,
        ripple: 0.007,
      }),
      tree: assortment('scenery', [
        () => saguaro(3.2),
        () => hoodoo(1),
        () => saguaro(2.5).turned(0, 160),
        () => hoodoo(4).scaled(1.1, 0.8, 1.1),
        () => emberCrystals(1.7),
      ]),
      shrub: assortment('scenery', [
        canyon.agave,
        () => boulders(land.rock, 0.5, 2),
        () => emberCrystals(0.7),
        () => boulders(canyon.BASALT, 0.4, 5),
      ]),
      lamp: assortment('scenery', [() => lampPost(PAINT.darkLeather)]),
      gate: assortment('scenery', [() => gateTower(land.rock, '#5a4772', PAINT.yellow)]),
      ledge: assortment('scenery', outcrops(land)),
      crag: assortment('isle', [
        () => crag(land, 1.2, 3.2, 1),
        () => crag(land, 0.8, 1.4, 2),
        () => crag(land, 1.5, 2.2, 3),
      ]),
      isle: assortment('isle', [
        () =>
          isle(
            land,
            3,
            5.5,
            1,
            saguaro(2.8).at(-1, 0, 0),
            boulders(land.rock, 0.7, 1).at(1, 0, 0.8),
          ),
        canyon.volcano,
        () => isle(land, 2.8, 3, 2, canyon.headframe()),
        () => isle(land, 2.3, 6.5, 3, hoodoo(2)),
        () => isle(land, 3.2, 2.2, 4, canyon.ribs()),
        () => isle(land, 2.6, 4, 5, emberCrystals(2.4), canyon.agave().at(1.4, 0, 1)),
      ]),
    }),
  }),
} satisfies Atlas;

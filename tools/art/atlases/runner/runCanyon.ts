import { prefixed, type Atlas } from '../../kit/definitions';
import { PAINT } from '../../kit/palette';
import { group } from '../../kit/part';
import { agave, barrelCacti, pricklyPear, saguaro } from '../../models/nature/cacti';
import * as canyon from '../../models/runner/canyon';
import { boulders, crag, isle, outcrops, shoreline } from '../../models/runner/crags';
import { gateTower, lampPost } from '../../models/runner/landParts';
import { volcano } from '../../models/runner/mountains';
import { rollingRock } from '../../models/runner/rollingRock';
import { acrossTheRoad, assortment, clipOf, loopOf } from '../../models/runner/runnerClips';
import { lava } from '../../painted/runner/crusts';
import { crazyPaving } from '../../painted/runner/pavings';
import { regionGround } from '../../painted/runner/regionGround';

const { CANYON_LAND: land, hoodoo, emberCrystals } = canyon;

export default {
  clips: prefixed('run', {
    thorns: acrossTheRoad(canyon.thorns),
    mineBeam: acrossTheRoad(canyon.mineBeam),
    spire: acrossTheRoad(canyon.spire),
    vent: clipOf('actor', canyon.vent),
    rockfall: clipOf('actor', () => rollingRock(0.98, 0.3)),
    boulder: loopOf('actor', 6, (time) => rollingRock(2.6, -time)),
    ...prefixed('canyon', {
      ...regionGround(land, {
        paving: crazyPaving,
        flagstones: ['#f7cf9e', '#f0bf8e', '#fadbb0', '#efc6a0'],
        joint: '#a85c50',
        kerbstones: canyon.BASALT,
        patch: '#f2ad62',
        tuft: '#c0703e',
        flecks: ['#c9573f', PAINT.bone],
      }),
      sea: lava,
      tree: assortment('scenery', [
        () => saguaro(3.2),
        () => hoodoo(1),
        () => saguaro(2.5).turned(0, 160),
        () => hoodoo(4).scaled(1.1, 0.8, 1.1),
        () => emberCrystals(1.7),
      ]),
      shrub: assortment('scenery', [
        agave,
        () => boulders(land.rock, 0.5, 2),
        () => emberCrystals(0.7),
        pricklyPear,
        barrelCacti,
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
        () => group(shoreline(land, 3.7, 1), volcano()),
        () => isle(land, 2.8, 3, 2, canyon.headframe()),
        () => isle(land, 2.3, 6.5, 3, hoodoo(2)),
        () => isle(land, 3.2, 2.2, 4, canyon.ribs()),
        () => isle(land, 2.6, 4, 5, emberCrystals(2.4), agave().at(1.4, 0, 1)),
      ]),
    }),
  }),
} satisfies Atlas;

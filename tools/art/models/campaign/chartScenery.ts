import type { CampaignRegion } from '../../../../src/systems/progress/roads';
import { PAINT, TINTS } from '../../kit/palette';
import { group, type Part } from '../../kit/part';
import { mireKing } from '../horde/mireKing';
import { paleQueen } from '../horde/paleQueen';
import { slagRam } from '../horde/slagRam';
import { agave, barrelCacti, pricklyPear, saguaro } from '../nature/cacti';
import { bothArms } from '../people/gaits';
import type { Pose } from '../people/pose';
import { hordeBoat } from '../props/hordeBoat';
import * as canyon from '../runner/canyon';
import type { Geology } from '../runner/crags';
import * as frost from '../runner/frost';
import * as meadow from '../runner/meadow';
import { peak, volcano } from '../runner/mountains';

export type ChartProp = readonly [model: () => Part, scale: number, yaw?: number];

interface ChartScenery {
  readonly geology: Geology;
  readonly sights: readonly [ChartProp, ChartProp, ChartProp];
  readonly boss: ChartProp;
  readonly offshore: ChartProp;
  /** Strewn wherever there is room. */
  readonly growth: readonly ChartProp[];
}

const MENACE: Pose = {
  ...bothArms({ raise: 40, spread: 30, elbow: 50 }),
  rightCross: -40,
  leftCross: -30,
  straddle: 8,
  nod: -8,
  shout: 0.7,
  swell: 0.6,
};
const REARING: Pose = { nod: -6, tumble: -8, rightRaise: 40, shout: 0.7, swell: 0.7 };

const tippedToTheSun = (boss: Part): Part => group(boss).turned(-16);

export const CHART_SCENERY: Readonly<Record<CampaignRegion, ChartScenery>> = {
  meadow: {
    geology: meadow.MEADOW_LAND,
    sights: [
      [meadow.windmill, 0.8, -14],
      [meadow.lighthouse, 0.66],
      [() => meadow.cottage(TINTS.redTile), 0.58, 20],
    ],
    boss: [() => tippedToTheSun(mireKing(MENACE)), 1.9, -12],
    offshore: [hordeBoat, 1.5, 70],
    growth: [
      [() => meadow.tree('oak', 4), 0.5],
      [() => meadow.tree('pine', 4), 0.52],
      [() => meadow.tree('blossom', 4), 0.48],
      [() => meadow.bush(PAINT.white, 1), 0.75],
      [() => meadow.tree('pine', 2), 0.46],
      [() => meadow.tree('autumn', 4), 0.48],
      [() => meadow.tree('appleOak', 4), 0.48],
    ],
  },
  canyon: {
    // On the chart the canyon stands in water, not in lava.
    geology: { ...canyon.CANYON_LAND, shore: ['#fbdca4', '#f0feff', '#6fd8ec'] },
    sights: [
      [volcano, 0.68],
      [canyon.headframe, 0.62],
      [canyon.ribs, 0.6],
    ],
    boss: [() => tippedToTheSun(slagRam(REARING)), 2.2, 24],
    offshore: [hordeBoat, 1.5, -70],
    growth: [
      [() => saguaro(3.2), 0.55],
      [() => canyon.hoodoo(1), 0.5],
      [agave, 0.95],
      [() => canyon.emberCrystals(1), 0.9],
      [() => saguaro(2.5), 0.55],
      [pricklyPear, 0.95],
      [barrelCacti, 0.95],
    ],
  },
  frost: {
    geology: frost.FROST_LAND,
    sights: [
      [peak, 0.68, 20],
      [peak, 0.5],
      [frost.igloo, 0.6],
    ],
    boss: [() => tippedToTheSun(paleQueen(MENACE)), 2.1, -12],
    offshore: [frost.penguinFloe, 0.8],
    growth: [
      [() => frost.tree('pine', 4), 0.5],
      [() => frost.tree('spruce', 4), 0.5],
      [() => frost.iceCrystals(1), 1],
      [() => frost.tree('youngSpruce', 4), 0.52],
      [() => frost.tree('spruce', 2), 0.44],
    ],
  },
};

import type { Picture, Pictures } from '../kit/definitions';
import { PAINT, TINTS } from '../kit/palette';
import { group, type Part, type Pieces } from '../kit/part';
import { assembled } from '../models/buildings/building';
import { KEEP } from '../models/buildings/keep';
import { regionLand, scattered, standing } from '../models/campaign/land';
import { mireKing } from '../models/horde/mireKing';
import { paleQueen } from '../models/horde/paleQueen';
import { slagRam } from '../models/horde/slagRam';
import { agave, barrelCacti, pricklyPear, saguaro } from '../models/nature/cacti';
import { bothArms } from '../models/people/gaits';
import type { Pose } from '../models/people/pose';
import { hordeBoat } from '../models/props/hordeBoat';
import * as canyon from '../models/runner/canyon';
import { boulders, type Geology } from '../models/runner/crags';
import * as frost from '../models/runner/frost';
import * as meadow from '../models/runner/meadow';
import { peak, volcano } from '../models/runner/mountains';

const MENACE: Pose = {
  ...bothArms({ raise: 40, spread: 30, elbow: 50 }),
  rightCross: -40,
  leftCross: -30,
  straddle: 8,
  nod: -8,
  shout: 0.7,
  swell: 0.6,
};

/** On the map the canyon stands in water, not in lava. */
const CANYON_COAST: Geology = { ...canyon.CANYON_LAND, shore: ['#fbdca4', '#f0feff', '#5cb8e8'] };

/** The keep by a region's first stop, and its boss waiting behind the last, tipped up to the sun. */
function rivals(boss: Part, scale: number): Pieces {
  return [
    standing(-6.6, -1, 1.15, assembled(KEEP), -18),
    standing(7.3, -2.3, scale, group(boss).turned(-12), -24),
  ];
}

const meadowCoast = (): Part =>
  regionLand(
    meadow.MEADOW_LAND,
    '#f8e3b0',
    rivals(mireKing(MENACE), 2.1),
    standing(1.4, -4, 0.74, meadow.windmill(), -14),
    standing(-3.4, -4.2, 0.62, meadow.lighthouse()),
    standing(-2.6, 0.3, 0.6, meadow.cottage(TINTS.redTile), 20),
    standing(-0.3, 0.9, 0.52, meadow.cottage(TINTS.thatch), -18),
    standing(4.6, -2.8, 0.8, meadow.ruin()),
    scattered(
      [() => meadow.tree('pine', 4)],
      0.56,
      [-0.6, -5],
      [3.1, -4.9],
      [-4.9, -3.6],
      [-2, -4.4],
    ),
    scattered(
      (['blossom', 'oak', 'autumn', 'appleOak'] as const).map((kind) => () => meadow.tree(kind, 4)),
      0.5,
      [-9, 0.4],
      [-2.2, -2.4],
      [1.4, -0.2],
      [2.8, 0],
      [-0.3, -2.9],
    ),
    scattered([meadow.toadstools], 1.2, [8.5, -0.5], [4.5, -1.2]),
    scattered(
      [() => meadow.bush(PAINT.pink, 2), () => meadow.bush(PAINT.white, 1)],
      0.75,
      [-3.6, 4.1],
      [2.2, 4.6],
      [-8.6, 2],
      [-4.4, 0.9],
    ),
    standing(-5.6, 6.2, 1.3, hordeBoat(), 70),
  );

const emberCanyon = (): Part =>
  regionLand(
    CANYON_COAST,
    '#ffe9c8',
    rivals(slagRam({ nod: -6, tumble: -8, rightRaise: 40, shout: 0.7, swell: 0.7 }), 2.4),
    standing(1.2, -4, 0.64, volcano()),
    standing(-3.4, -3.6, 0.66, canyon.headframe()),
    standing(-0.6, 1.1, 0.72, canyon.ribs()),
    scattered([() => canyon.hoodoo(1), () => canyon.hoodoo(4)], 0.62, [4.4, -2.4], [-5, -3.8]),
    scattered([() => saguaro(3.2), () => saguaro(2.5)], 0.62, [-9, 0.6], [2.4, 0.1], [-3.6, 0.4]),
    scattered([() => canyon.emberCrystals(1)], 1, [-1.9, -2.4], [8.6, -0.4], [4.4, -0.8]),
    scattered(
      [agave, pricklyPear, barrelCacti],
      0.95,
      [-3.6, 4.1],
      [2.2, 4.6],
      [-8.6, 2],
      [-2.4, 0.9],
    ),
    standing(-5.6, 6.2, 1.3, hordeBoat(), 70),
  );

const frostPass = (): Part =>
  regionLand(
    frost.FROST_LAND,
    '#b8b5e2',
    rivals(paleQueen(MENACE), 2.2),
    standing(-3.2, -3.6, 0.56, peak()),
    standing(1.2, -4.1, 0.68, peak(), 20),
    standing(-0.3, 1, 0.66, frost.igloo()),
    scattered(
      (['pine', 'spruce', 'youngSpruce'] as const).map((kind) => () => frost.tree(kind, 4)),
      0.52,
      [-9, 0.4],
      [4.4, -2.8],
      [-3.2, 0.3],
      [-2.1, -0.1],
      [1.7, -0.3],
      [2.9, 0.2],
    ),
    scattered([() => frost.iceCrystals(1)], 1.15, [8.6, -0.4], [4.6, -1.1]),
    scattered(
      [frost.snowman, () => boulders(frost.FROST_LAND.rock, 0.4, 1)],
      0.95,
      [-4.2, 1.1],
      [2.2, 4.6],
    ),
    standing(-5.8, 6.2, 0.66, frost.penguinFloe()),
  );

const seenFromTheSouth = (model: () => Part): Picture => ({
  size: [1020, 680],
  pitch: 34,
  yaw: 0,
  model,
});

export default {
  meadow: seenFromTheSouth(meadowCoast),
  canyon: seenFromTheSouth(emberCanyon),
  frost: seenFromTheSouth(frostPass),
} satisfies Pictures;

import type { Picture, Pictures } from '../kit/definitions';
import { PAINT, TINTS } from '../kit/palette';
import type { Part } from '../kit/part';
import { assembled } from '../models/buildings/building';
import { KEEP } from '../models/buildings/keep';
import { STONE_TOWER, TIMBER_TOWER } from '../models/buildings/towers';
import { regionLand, standing } from '../models/campaign/land';
import { agave, saguaro } from '../models/nature/cacti';
import { hordeBoat } from '../models/props/hordeBoat';
import * as canyon from '../models/runner/canyon';
import { boulders } from '../models/runner/crags';
import * as frost from '../models/runner/frost';
import { gateTower } from '../models/runner/landParts';
import * as meadow from '../models/runner/meadow';
import { peak, volcano } from '../models/runner/mountains';

const meadowCoast = (): Part =>
  regionLand(
    meadow.MEADOW_LAND,
    ['#f3dfb4', '#ecd3a4', '#f8e9c6'],
    standing(-6.6, -1, 1.15, assembled(KEEP), -18),
    standing(-9, 0.6, 0.55, meadow.tree('blossom', 3.8)),
    standing(-3.6, -4.4, 0.7, meadow.tree('pine', 4)),
    standing(-2.4, -2.6, 0.62, meadow.tree('oak', 3.8)),
    standing(1.4, -4.2, 0.72, meadow.windmill(), -14),
    standing(-0.2, 0.6, 0.62, meadow.lighthouse()),
    standing(-2.6, 0.4, 0.62, meadow.cottage(TINTS.redTile), 20),
    standing(2.4, 0.2, 0.55, meadow.tree('autumn', 3.8)),
    standing(6, -2.4, 1, meadow.ruin()),
    standing(8.2, -1.6, 0.66, meadow.tree('appleOak', 3.8)),
    standing(4.2, -2, 1.5, meadow.toadstools()),
    standing(-2.6, 4, 0.8, meadow.bush(PAINT.pink, 2)),
    standing(2.4, 4.6, 0.8, meadow.bush(PAINT.white, 1)),
    standing(-5.6, 6.6, 1.2, hordeBoat(), 70),
  );

const emberCanyon = (): Part =>
  regionLand(
    canyon.CANYON_LAND,
    ['#fadbb0', '#f7cf9e', '#ffe9c8'],
    standing(-6.4, -0.8, 0.8, canyon.headframe()),
    standing(-9, 0.8, 0.7, saguaro(3.2)),
    standing(-3.6, -3.6, 0.8, canyon.hoodoo(1)),
    standing(1, -4, 0.66, volcano()),
    standing(-0.2, 1.2, 0.8, canyon.ribs()),
    standing(-3, 0.4, 0.8, canyon.emberCrystals(1.7)),
    standing(2.6, 0.2, 0.6, saguaro(2.5), 160),
    standing(6.2, -2.4, 1.1, assembled(KEEP), -18),
    standing(8.6, -0.8, 1.3, assembled(TIMBER_TOWER)),
    standing(-2.6, 4, 1, agave()),
    standing(2.4, 4.6, 1, boulders(canyon.BASALT, 0.4, 5)),
    standing(5.6, 5.2, 1, canyon.emberCrystals(1.2)).translateY(1),
  );

const frostPass = (): Part =>
  regionLand(
    frost.FROST_LAND,
    ['#a9a6d6', '#9c9acf', '#b8b5e2'],
    standing(-6.4, -0.8, 0.62, gateTower(frost.FROST_LAND.rock, frost.SNOW, PAINT.purple)),
    standing(-8.8, 0.4, 0.7, frost.tree('pine', 3.7)),
    standing(-3.4, -3.6, 0.55, peak()),
    standing(1.2, -4.2, 0.66, peak(), 40),
    standing(-0.2, 1, 0.7, frost.igloo()),
    standing(-3.2, 0.2, 0.7, frost.tree('pine', 3.2)),
    standing(2.6, 0.2, 0.8, frost.iceCrystals(1.7)),
    standing(6, -2.4, 1.35, assembled(KEEP), -18),
    standing(8.7, -0.8, 1.4, assembled(STONE_TOWER)),
    standing(-2.6, 4, 0.9, frost.snowman()),
    standing(2.4, 4.6, 0.7, frost.tree('pine', 1.8)),
    standing(-5.8, 6.8, 0.7, frost.penguinFloe()),
  );

const seenFromTheSouth = (model: () => Part): Picture => ({
  size: [780, 520],
  pitch: 34,
  yaw: 0,
  model,
});

export default {
  meadow: seenFromTheSouth(meadowCoast),
  canyon: seenFromTheSouth(emberCanyon),
  frost: seenFromTheSouth(frostPass),
} satisfies Pictures;

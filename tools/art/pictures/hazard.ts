import type { HazardKind } from '../../../src/systems/runner/content/hazards';
import type { Pictures } from '../kit/definitions';
import { group, type Part } from '../kit/part';
import { shambler } from '../models/horde/shambler';
import { sprinter } from '../models/horde/sprinter';
import { rollingRock } from '../models/runner/rollingRock';
import * as canyon from '../models/runner/canyon';
import * as frost from '../models/runner/frost';
import * as meadow from '../models/runner/meadow';
import * as roamers from '../models/runner/roamers';
import * as zombies from '../models/runner/zombies';

/** A hazard's look names its picture, so the type checker asks for any that is missing here. */
const MODELS: Partial<Record<HazardKind, () => Part>> = {
  stakes: meadow.stakes,
  tollBar: meadow.tollBar,
  pillar: meadow.pillar,
  log: () => meadow.spikedLog(0),
  cart: meadow.hayCart,
  thorns: canyon.thorns,
  mineBeam: canyon.mineBeam,
  spire: canyon.spire,
  geyser: () => group(canyon.vent(), canyon.emberCrystals(1.1)),
  rockfall: () => rollingRock(1, 0.3),
  iceSpikes: frost.iceSpikes,
  iceGate: frost.iceGate,
  iceBlock: frost.iceBlock,
  snowball: () => frost.snowball(0),
  pendulum: frost.pendulum,
  shambler: () => shambler(zombies.shamble(0.2)),
  shieldbearer: () => zombies.shieldbearer(zombies.bearShield(0)),
  crawler: () => zombies.crawler(zombies.crawl(0)),
  hedgehog: () => roamers.hedgehog(0),
  hornet: () => roamers.hornet(0),
  mineCart: roamers.mineCart,
  keg: () => roamers.keg(0.2),
  icicles: roamers.icicles,
  penguin: () => roamers.penguin(0),
  sprinter: () => sprinter(zombies.charge(0.2)),
  firepot: () => roamers.firepot(0),
  bomb: () => roamers.bomb(0),
};

/** For the field guide, which is opened too seldom for these to join the icon sheet. */
export default Object.fromEntries(
  Object.entries(MODELS).map(([kind, model]) => [kind, { size: [112, 112], yaw: -14, model }]),
) satisfies Pictures;

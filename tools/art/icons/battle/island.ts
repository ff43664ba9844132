import type { Icons } from '../../kit/definitions';
import { outcrop } from '../../models/nature/rocks';
import { TREES } from '../../models/nature/trees';
import { chest, crate, logPile, stonePile } from '../../models/props/goods';
import { hordeBoat } from '../../models/props/hordeBoat';
import { waypointFlag } from '../../models/props/waypointFlag';

export default {
  wood: { model: logPile, yaw: 32 },
  stone: { model: stonePile, pitch: 24, yaw: 28 },
  crate: { model: crate, pitch: 24, yaw: 32 },
  chest: { model: chest, yaw: 24 },
  tree: { model: TREES.oak },
  rock: { model: () => outcrop(0, 0), yaw: 45 },
  boat: { model: hordeBoat, yaw: -48 },
  flag: { model: () => waypointFlag(0), yaw: 45 },
} satisfies Icons;

import type { Icons, Still } from '../kit/definitions';
import { assembled, type Building } from '../models/buildings/building';
import { HOUSE } from '../models/buildings/house';
import { KEEP } from '../models/buildings/keep';
import { STOREHOUSE } from '../models/buildings/storehouse';
import { TIMBER_TOWER } from '../models/buildings/towers';
import { PALISADE, RUN_ALONG_X } from '../models/buildings/walls';

function portrait(building: Building, yaw = 28, view = 0): Still {
  return { model: () => assembled(building, view), pitch: 22, yaw };
}

export default {
  keep: portrait(KEEP, 20),
  house: portrait(HOUSE),
  storehouse: portrait(STOREHOUSE, -40),
  wall: portrait(PALISADE, 20, RUN_ALONG_X),
  tower: portrait(TIMBER_TOWER),
} satisfies Icons;

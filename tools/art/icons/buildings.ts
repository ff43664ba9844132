import type { Icons, Still } from '../kit/definitions';
import { group } from '../kit/part';
import { TIMBER_BALLISTA } from '../models/buildings/ballistas';
import { assembled, type Building } from '../models/buildings/building';
import { TIMBER_CATAPULT } from '../models/buildings/catapults';
import { TIMBER_GATE } from '../models/buildings/gates';
import { HOUSE } from '../models/buildings/house';
import { KEEP } from '../models/buildings/keep';
import { SHRINE } from '../models/buildings/shrine';
import { SPIKE_TRAP } from '../models/buildings/spikeTrap';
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
  gate: portrait(TIMBER_GATE, 20),
  spikes: {
    ...portrait(SPIKE_TRAP),
    model: () => group(SPIKE_TRAP.body(0), SPIKE_TRAP.fire?.parts(0.5, 0)),
  },
  tower: portrait(TIMBER_TOWER),
  ballista: { ...portrait(TIMBER_BALLISTA, -42), pitch: 34 },
  catapult: portrait(TIMBER_CATAPULT, -64),
  shrine: portrait(SHRINE, 45),
} satisfies Icons;

import type { Icons, Still } from '../../kit/definitions';
import { group, type Part } from '../../kit/part';
import { ballista } from '../../models/buildings/ballistas';
import { assembled } from '../../models/buildings/building';
import { catapult } from '../../models/buildings/catapults';
import { TIMBER_GATE } from '../../models/buildings/gates';
import { HOUSE } from '../../models/buildings/house';
import { KEEP } from '../../models/buildings/keep';
import { TIMBER_MAKE, type Make } from '../../models/buildings/parts/siegeworks';
import { SHRINE } from '../../models/buildings/shrine';
import { SPIKE_TRAP } from '../../models/buildings/spikeTrap';
import { STOREHOUSE } from '../../models/buildings/storehouse';
import { TIMBER_TOWER } from '../../models/buildings/towers';
import { PALISADE, RUN_ALONG_X } from '../../models/buildings/walls';

/** Without its platform an engine fills more of the icon. */
const UNMOUNTED: Make = { ...TIMBER_MAKE, emplacement: () => group() };

/** Widens a tall model, which would leave most of a square empty. */
function stout(model: Part): Part {
  return model.scaled(1.3, 1, 1.3);
}

const sprungTrap: Still = {
  model: () => group(SPIKE_TRAP.body(0), SPIKE_TRAP.fire?.parts(0.5, 0)),
  pitch: 26,
};

export default {
  keep: { model: () => stout(assembled(KEEP)) },
  house: { model: () => assembled(HOUSE) },
  storehouse: { model: () => assembled(STOREHOUSE), yaw: -36 },
  wall: { model: () => assembled(PALISADE, RUN_ALONG_X) },
  gate: { model: () => stout(assembled(TIMBER_GATE)), yaw: -14 },
  spikes: sprungTrap,
  tower: { model: () => stout(assembled(TIMBER_TOWER)) },
  ballista: { model: () => assembled(ballista(UNMOUNTED)), pitch: 48, yaw: -36 },
  catapult: { model: () => assembled(catapult(UNMOUNTED)), yaw: -72 },
  shrine: { model: () => assembled(SHRINE), pitch: 26, yaw: -45 },
} satisfies Icons;

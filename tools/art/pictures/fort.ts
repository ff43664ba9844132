import type { Picture } from '../kit/definitions';
import { group, type Part } from '../kit/part';
import { assembled } from '../models/buildings/building';
import { KEEP } from '../models/buildings/keep';
import { SCREEN_RIGHT } from '../models/buildings/parts/heraldry';
import { TIMBER_TOWER } from '../models/buildings/towers';
import { PALISADE, RUN_ALONG_X } from '../models/buildings/walls';
import { islet } from '../models/nature/islet';
import { outcrop } from '../models/nature/rocks';
import { TREES } from '../models/nature/trees';
import { bush, TUFTS } from '../models/nature/undergrowth';

/** Turns the buildings' fronts into the light. */
const SUNWARD = -22;

function fort(): Part {
  return group(
    islet(3.1, 2.1),
    assembled(KEEP, 0, SUNWARD + SCREEN_RIGHT)
      .at(-0.3, 0, -0.2)
      .turned(0, SUNWARD),
    assembled(TIMBER_TOWER).at(2.25, 0, 0.3).turned(0, SUNWARD),
    assembled(PALISADE, RUN_ALONG_X).at(1.65, 0, 1.35).turned(0, 20),
    TREES.pine().at(-2.45, 0, -0.5),
    TREES.autumn().at(1.6, 0, -1.2),
    TREES.oak().scaled(0.85).at(-2.3, 0, 0.6),
    outcrop(0, 0).scaled(0.7).at(-1.75, 0, 1.35),
    bush(1).at(2.65, 0, 0.85),
    TUFTS.daisies().scaled(1.5).at(-0.6, 0, 1.75),
    TUFTS.buttercups().scaled(1.5).at(0.9, 0, 1.75),
  );
}

export default { size: [360, 280], pitch: 22, yaw: 0, model: fort } satisfies Picture;

import type { Picture } from '../kit/definitions';
import { group, type Part } from '../kit/part';
import { assembled } from '../models/buildings/building';
import { KEEP } from '../models/buildings/keep';
import { SCREEN_RIGHT } from '../models/buildings/parts/heraldry';
import { islet } from '../models/nature/islet';
import { TREES } from '../models/nature/trees';
import { TUFTS } from '../models/nature/undergrowth';
import { ARMS_ALOFT, ARMS_EASY } from '../models/people/gaits';
import { knight } from '../models/people/knight';
import type { Pose } from '../models/people/pose';
import { ranger } from '../models/people/ranger';
import { warden } from '../models/people/warden';
import { worker } from '../models/people/worker';
import { sun } from '../models/props/emblems';

const CHEER: Pose = { ...ARMS_ALOFT, rightSpread: 128, leftSpread: 128, shout: 1, nod: -10 };
const WAVE: Pose = { ...ARMS_EASY, rightSpread: 130, rightStretch: 1, shout: 0.7, nod: -8 };

function celebration(): Part {
  const person = (model: Part, scale: number, x: number, z: number): Part =>
    group(model)
      .scaled(scale)
      .turned(0, -x * 7)
      .at(x, 0, z);
  return group(
    islet(4.2, 2.6),
    group(sun()).scaled(2.3).turned(-14).at(2.3, 2.7, -2),
    assembled(KEEP, 0, SCREEN_RIGHT).at(-0.9, 0, -1),
    TREES.blossom().scaled(1.3).at(-3.2, 0, -0.4),
    TREES.oak().scaled(1.2).at(3.2, 0, -0.4),
    person(ranger(WAVE, 'sheathed'), 1.5, -1.4, 1.6),
    person(knight({ ...CHEER, lift: 0.1 }, 'sheathed'), 1.6, 0, 1.9),
    person(warden(WAVE, 'sheathed'), 1.5, 1.45, 1.6),
    person(worker({ ...CHEER, lift: 0.16 }), 1.3, -2.7, 1),
    person(worker(CHEER), 1.3, 2.7, 1),
    TUFTS.daisies().scaled(1.8).at(-0.8, 0, 2.3),
    TUFTS.buttercups().scaled(1.8).at(0.9, 0, 2.3),
  );
}

export default { size: [640, 440], pitch: 16, yaw: 0, model: celebration } satisfies Picture;

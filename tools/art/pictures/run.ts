import type { Picture } from '../kit/definitions';
import { group, times, type Part } from '../kit/part';
import { lurch } from '../models/horde/hordeClips';
import { shambler } from '../models/horde/shambler';
import { islet } from '../models/nature/islet';
import { TREES } from '../models/nature/trees';
import { TUFTS } from '../models/nature/undergrowth';
import { armSwing, bothArms, stride } from '../models/people/gaits';
import { knight } from '../models/people/knight';
import { combine, type Pose } from '../models/people/pose';
import { gem } from '../models/props/gem';

const FULL_TILT: Pose = {
  ...bothArms({ spread: 24, elbow: 70, stretch: 0.2 }),
  lift: 0.04,
  tumble: 10,
  nod: -16,
  look: -30,
  cape: 20,
  shout: 1,
};

function fleeingKnight(): Part {
  return knight(combine(stride(0.75, 1.5), armSwing(0.75, 62), FULL_TILT), 'sheathed');
}

function pursuer(step: number): Part {
  const grasping = bothArms({ raise: 108, spread: 14, stretch: 0.1 });
  return shambler(combine(lurch(step), grasping, { lean: 6, nod: -12, look: -22, shout: 0.6 }));
}

function gemTrail(): Part {
  return group(
    times(3, (index) =>
      gem()
        .scaled(0.8 - index * 0.1)
        .turned(0, 0, -8 - index * 8)
        .at(Math.sin(index * 0.9) * 0.26, 0.24 + index * 0.38, -index * 0.1),
    ),
  );
}

function chase(): Part {
  return group(
    group(islet(3.1, 2.1)).scaled(0.43),
    TREES.autumn().scaled(0.75).at(-0.8, 0, -0.6),
    TUFTS.daisies().at(-0.6, 0, 0.6),
    group(fleeingKnight()).turned(0, 48).at(0.3, 0, 0.4),
    group(pursuer(0.25)).scaled(0.78).turned(0, 50).at(-0.95, 0, 0.15),
    group(pursuer(0.75)).scaled(0.72).turned(0, 36).at(-0.42, 0, -0.35),
    gemTrail().at(0.92, 0, 0.5),
  );
}

export default { size: [360, 280], pitch: 18, yaw: 0, model: chase } satisfies Picture;

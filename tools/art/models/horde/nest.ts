import { jitter, wave } from '../../kit/maths';
import { glossy, glowing, PAINT, tintOf } from '../../kit/palette';
import { around, group, type Part } from '../../kit/part';
import { ball, band, between, cone, cylinder, lathe, lump, outlineOf } from '../../kit/shapes';
import { skull } from '../props/emblems';

const MUD = ['#5a3a96', '#4a3478', '#6b45a6'];
const SAC = glossy('#c257c9');
const TORN_SAC = '#8a4a8f';

function mound(): Part {
  return around(9, (clod) =>
    lump(tintOf(MUD, clod), 0.16 + jitter(0.03, clod), clod).at(0, 0.06, 0.36),
  );
}

function rib(isBroken: boolean): Part {
  return group(
    between([0, 0.08, 0.4], [0, isBroken ? 0.34 : 0.56, 0.5], (length) =>
      cylinder(PAINT.bone, 0.055, length, 6),
    ),
    !isBroken && [
      ball(PAINT.bone, 0.06).at(0, 0.56, 0.5),
      between([0, 0.56, 0.5], [0, 1.02, 0.36], (length) => cone(PAINT.bone, 0.058, length, 6)),
    ],
  );
}

/** It beats once as `time` goes round. */
export function nest(time: number, isDamaged = false): Part {
  const beat = wave(time) * 0.06;
  const sac = group(
    lathe(
      isDamaged ? TORN_SAC : SAC,
      outlineOf(0.26, 0, 0.38, 0.2, 0.39, 0.42, 0.29, 0.66, 0.17, 0.8, 0.2, 0.9),
    ),
    band(PAINT.pink, 0.19, 0.05).at(0, 0.9, 0),
    ball(PAINT.ghostlight, 0.16, 0.08 + beat, 0.16).at(0, 0.9, 0),
    around(10, (egg) => {
      const isBurst = isDamaged && egg % 3 > 0;
      const radius = 0.085 + 0.02 * wave(time, egg / 3);
      return ball(isBurst ? PAINT.ink : PAINT.ghostlight, radius, radius * 1.2, 0.06).at(
        0,
        egg % 2 ? 0.58 : 0.32,
        egg % 2 ? 0.31 : 0.37,
      );
    }),
  );
  return group(
    mound(),
    sac.scaled(1 + beat, (isDamaged ? 0.8 : 1) - beat, 1 + beat).turned(0, 0, isDamaged ? 9 : 0),
    around(5, (index) => rib(isDamaged && index % 2 === 0)).turned(0, 9),
    skull().scaled(0.3).at(0.35, 0.17, 0.35).turned(-14, 45),
    !isDamaged && ball(glowing('#e2ffa8'), 0.06 * (1 - time) + 0.02).at(0, 1.05 + 0.25 * time, 0),
  );
}

export function ruinedNest(): Part {
  return group(
    mound().scaled(1, 0.6, 1),
    cylinder(glossy('#7fae45'), 0.34, 0.08).at(0, 0.04, 0),
    around(6, (flap) =>
      cone(TORN_SAC, 0.13, 0.24, 4)
        .scaled(1, 1, 0.4)
        .at(0, 0.16, 0.27)
        .turned(30 + 8 * flap),
    ),
    around(3, () => rib(true)).scaled(0.9, 0.8, 0.9),
    skull().scaled(0.3).at(0.35, 0.12, 0.35).turned(-30, 45, 30),
  );
}

import { glowing, PAINT } from '../../kit/palette';
import { around, group, times, type Part } from '../../kit/part';
import { ball, band, dome, taper } from '../../kit/shapes';
import { combine, type FullPose, type Pose } from '../people/pose';
import { HERO_BUILD, person } from '../people/rig';
import { stitches, zombieHead } from './zombie';

export const BLOATER_BELLY = '#ffd84f';
const SKIN = '#c4dc58';
const BLISTER = '#ff7a2e';
const GIRTH = 0.42;

/** All that keeps the gas in. */
function cork(): Part {
  return taper(PAINT.leather, 0.08, 0.115, 0.18);
}

export function bloaterHead(pose: FullPose): Part {
  return group(zombieHead(SKIN, pose), cork().at(0, 0.53 + 0.06 * pose.swell, 0));
}

function belly(swell: number): Part {
  const blister = swell > 0.5 ? glowing('#ff4a32') : BLISTER;
  return group(
    ball(BLOATER_BELLY, GIRTH),
    dome(PAINT.darkPurple, GIRTH * 0.93, 0.26)
      .at(0, -0.18, 0)
      .turned(180),
    band(PAINT.darkLeather, GIRTH * 0.92, 0.03).at(0, -0.17, 0),
    times(15, (index) => {
      const radius = 0.045 + ((index * 3) % 4) * 0.017;
      const spot = ball(blister, radius, radius, 0.04).at(0, 0, GIRTH - 0.01);
      return group(spot).turned(8 - index * 4, 40 + index * 137.5);
    }),
    stitches(4).at(0, 0.02, GIRTH).turned(0, 0, 70),
  ).scaled(1 + 0.2 * swell);
}

export function bloater(partialPose: Pose): Part {
  const pose = combine(partialPose);
  const growth = 0.08 * pose.swell;
  return person(
    {
      build: {
        ...HERO_BUILD,
        legLength: 0.24,
        hipReach: 0.17,
        torsoHeight: 0.56 + growth,
        shoulderReach: 0.37 + growth,
        armLength: 0.24,
        neckReach: 0.1,
      },
      head: bloaterHead(pose)
        .scaled(0.88)
        .at(0, 0.06 + growth, 0),
      torso: belly(pose.swell).at(0, 0.3 + growth, 0),
      paints: {
        sleeve: BLOATER_BELLY,
        forearm: SKIN,
        hand: SKIN,
        leg: PAINT.darkPurple,
        foot: PAINT.darkLeather,
      },
    },
    pose,
  );
}

/** What is left when it pops: a cloud of gas, with the cork sailing out of the top. */
export function burstBloater(): Part {
  return group(
    ball(glowing('#fff6b8'), 0.36).at(0, 0.55, 0),
    around(9, (index) =>
      ball(index % 2 ? BLISTER : BLOATER_BELLY, 0.27 - (index % 3) * 0.05).at(
        0,
        0.28 + (index % 2) * 0.2,
        0.46,
      ),
    ),
    around(7, (index) =>
      ball(glowing('#fff08a'), 0.06).at(0, 0.75 + (index % 3) * 0.16, 0.68 - (index % 3) * 0.1),
    ),
    cork().at(0.08, 1.35, 0).turned(20, 0, -35),
  );
}

import { late, prefixed, type Atlas } from '../kit/definitions';
import { jitter } from '../kit/maths';
import { group, type Part } from '../kit/part';
import { flying, standing } from '../kit/tacticsClips';
import { flame } from '../models/props/fire';
import { TOKENS } from '../models/props/tokens';
import { PATCHES } from '../painted/terrain/patches';

/** Across and toward the viewer, and how tall. The front ones are low, to hide little of a figure. */
const FIRES = [
  [0, -0.3, 0.62],
  [-0.36, 0, 0.44],
  [0.36, 0.02, 0.48],
  [0.02, 0.36, 0.34],
] as const;

function groundFire(time: number, variant: number): Part {
  return group(
    FIRES.map(([x, z, height], index) =>
      flame(time + index * 0.37 + variant * 0.2)
        .scaled(height * (1 + jitter(0.15, index, variant)))
        .at(x + jitter(0.06, variant, index), 0, z),
    ),
  );
}

/** No ground is changed before the first night, so play waits for none of this. */
export default {
  quality: 86,
  clips: late(null, {
    ...prefixed('patch', {
      ...PATCHES,
      flames: standing(({ time, view }) => groundFire(time, view), {
        views: [45, 45, 45],
        frames: 8,
        loop: true,
        outline: 1,
      }),
    }),
    ...Object.fromEntries(
      Object.entries(TOKENS).map(([name, model]) => [
        `token/${name}`,
        flying(() => model().scaled(0.44)),
      ]),
    ),
  }),
} satisfies Atlas;

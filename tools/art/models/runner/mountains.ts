import { lerp } from '../../../../src/systems/core/numbers';
import { jitter } from '../../kit/maths';
import { glowing, tintOf, type Tints } from '../../kit/palette';
import { around, group, times, type Part, type Pieces, type Point } from '../../kit/part';
import { ball, cylinder, hull, lump, taper } from '../../kit/shapes';
import { BASALT } from './canyon';
import { tooth } from './crags';
import { FROST_LAND, SNOW } from './frost';

/** A spur that runs down along +z from `crest` to the ground at `reach`, as the corners of a hull. */
function spur(crest: Point, reach: number, width: number, seed: number): Point[] {
  const [, height, from] = crest;
  return [
    crest,
    [jitter(0.12 * reach, seed), height * (0.5 + jitter(0.08, seed, 1)), lerp(from, reach, 0.56)],
    [jitter(0.1 * reach, seed, 2), 0, reach],
    [-width, 0, reach * 0.62],
    [width, 0, reach * 0.62],
  ];
}

function summit(radius: number, height: number, seed: number): Part {
  return around(6, (index) => {
    const corners = spur(
      [0, height, 0],
      radius * (1 + jitter(0.14, index, seed)),
      radius * 0.36,
      seed + index,
    );
    // The snow is the same spur, cut short at a different height along each of its edges.
    const snow = corners.map(([x, y, z], corner): Point => {
      const share = corner === 1 ? 0.95 : 0.4 + jitter(0.14, corner + index, seed);
      return [x * share * 1.08, lerp(height, y, share) + 0.08, z * share * 1.08];
    });
    return [hull(tintOf(FROST_LAND.rock, index, seed), [...corners, [0, 0, 0]]), hull(SNOW, snow)];
  }).turned(0, seed * 25);
}

export function peak(): Part {
  return group(
    summit(3.3, 6.6, 1).at(0, 0, -0.5),
    summit(2.1, 4.2, 2).at(1.9, 0, 0.6),
    summit(1.8, 3.1, 3).at(-2, 0, 1),
    tooth(FROST_LAND.rock, 0.5, 0.8, 1).at(0.1, 0, 2.9),
  );
}

const CONE = { foot: 3.3, rim: 1.15, height: 3.9 };

/** Winds down the cone along +z, and pools at its foot. */
function lavaFlow(seed: number): Pieces {
  const steps = 60;
  return times(steps + 1, (step) => {
    const down = step / steps;
    const width = 0.2 + 0.1 * Math.sin(down * 9 + seed) ** 2 + 0.3 * down ** 6;
    const place: Point = [
      0.2 * down * Math.sin(down * 8 + seed * 2),
      CONE.height * (1 - down),
      lerp(CONE.rim, CONE.foot, down),
    ];
    return group(
      ball(glowing('#ff6a24'), width, 0.22, 0.22),
      ball(glowing('#ffd24a'), width * 0.5, 0.2, 0.2).at(0, 0.06, 0.07),
    ).at(...place);
  });
}

function plume(): Pieces {
  const smoke: Tints = ['#ffb066', '#c98a8e', '#a98aa8', '#bfa6c0'];
  return smoke.map((paint, puff) =>
    group(
      ball(paint, 1),
      ball(paint, 0.7).at(-0.85, -0.2, 0.2),
      ball(paint, 0.6).at(0.9, -0.3, 0.2),
    )
      .scaled(0.3 + 0.14 * puff)
      .at(0.14 * puff ** 2, CONE.height + 0.5 + 0.7 * puff, -0.2),
  );
}

export function volcano(): Part {
  const { foot, rim, height } = CONE;
  const spurs = 9;
  return group(
    taper('#4a3a62', foot, rim, height).at(0, height / 2, 0),
    cylinder(glowing('#ff8a24'), rim, 0.06).at(0, height, 0),
    cylinder(glowing('#ffe066'), rim * 0.62, 0.1).at(0, height, 0),
    around(spurs, (index) => {
      const top = height + 0.4 + jitter(0.22, index);
      return [
        hull(tintOf(BASALT, index), [
          ...spur([0, top, rim + 0.12], foot + 0.75 + jitter(0.25, index, 1), 0.8, index),
          [-0.34, height, rim - 0.1],
          [0.34, height, rim - 0.1],
        ]),
        index % 2 === 0 && lump(tintOf(BASALT, index, 1), 0.36, index, 12).at(0.7, 0.1, foot + 0.5),
      ];
    }),
    [-60, 20, 100].map((yaw, flow) => group(lavaFlow(flow)).turned(0, yaw)),
    plume(),
  );
}

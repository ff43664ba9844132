import { jitter } from '../../kit/maths';
import { PAINT } from '../../kit/palette';
import { around, group, times, type Part, type Point } from '../../kit/part';
import { ball, between, cone, hull, pillow } from '../../kit/shapes';

// Measured in the runner's metres.

const FLESH = { groove: '#23806c', rib: '#45b582', young: '#6ccf8a' };
const BLOOM = '#ff6fa8';

/** An upright, centred length of stem, ribbed and round at both ends. */
function stem(radius: number, length: number, paint = FLESH.rib): Part {
  const rib = radius * 0.72;
  return group(
    pillow(FLESH.groove, radius * 1.6, length + radius * 1.8, radius * 1.6, 1),
    around(8, () => pillow(paint, rib, length + radius * 1.3, rib, 1).at(0, 0, radius * 0.68)),
  );
}

function flower(radius: number, petal: string = BLOOM): Part {
  return group(
    around(5, () =>
      group(ball(petal, radius * 0.42, radius * 0.22, radius * 0.62).at(0, 0, radius * 0.6)).turned(
        -28,
      ),
    ),
    ball(PAINT.yellow, radius * 0.34).at(0, radius * 0.2, 0),
  );
}

/** Reaches out along +x and turns up. */
function arm(reach: number, rise: number): Part {
  const joints: Point[] = [
    [0, 0, 0],
    [reach * 0.72, 0.04, 0],
    [reach, 0.34, 0],
    [reach, rise, 0],
  ];
  return group(
    joints
      .slice(1)
      .map((to, joint) => between(joints[joint] ?? to, to, (length) => stem(0.24, length))),
  );
}

export function saguaro(height: number): Part {
  return group(
    stem(0.37, height - 0.5).at(0, height / 2 - 0.3, 0),
    flower(0.24).at(0, height - 0.2, 0),
    group(arm(0.82, height * 0.34), flower(0.17, PAINT.cream).at(0.82, height * 0.34 + 0.2, 0)).at(
      0,
      height * 0.42,
      0,
    ),
    arm(0.78, height * 0.28)
      .at(0, height * 0.28, 0)
      .turned(0, 190),
    stem(0.24, 0.2, FLESH.young).at(0.45, 0.16, 0.4),
  );
}

export function barrelCacti(): Part {
  const barrel = (petal: string): Part =>
    group(stem(0.36, 0.1).at(0, 0.26, 0), flower(0.19, petal).at(0, 0.64, 0));
  return group(barrel(BLOOM), barrel(PAINT.orange).scaled(0.62).at(0.52, 0, 0.22));
}

export function pricklyPear(): Part {
  const pad = (paint: string, ...shoots: Part[]): Part =>
    group(ball(paint, 0.24, 0.32, 0.09).at(0, 0.28, 0), shoots);
  const fruiting = (): Part =>
    pad(
      FLESH.young,
      ...times(3, (fruit) =>
        group(ball(BLOOM, 0.065, 0.085, 0.065).at(0, 0.34, 0))
          .at(0, 0.28, 0)
          .turned(0, 0, 34 * fruit - 34),
      ),
    ).scaled(0.8);
  return group(
    pad(
      FLESH.rib,
      fruiting().at(-0.1, 0.48, 0).turned(0, 15, 32),
      fruiting().at(0.1, 0.5, 0).turned(0, -15, -26),
    ),
    pad(FLESH.rib).scaled(0.8).at(0.16, 0, 0.14).turned(10, 0, -52),
    pad(FLESH.groove).scaled(0.8).at(-0.14, 0, 0.1).turned(10, 0, 56),
  );
}

export function agave(): Part {
  const leaf = (paint: string, length: number): Part =>
    hull(paint, [
      [0, 0, 0],
      [-0.15, length * 0.4, -0.04],
      [0.15, length * 0.4, -0.04],
      [0, length * 0.4, 0.07],
      [0, length, 0.04],
    ]);
  return group(
    around(7, (index) => leaf('#3a9c8c', 0.8 + jitter(0.08, index)).turned(62)),
    around(5, () => leaf('#5cc0a4', 0.82).turned(32)).turned(0, 20),
    cone('#8fdcb8', 0.1, 0.85, 4).at(0, 0.42, 0),
  );
}

import { jitter } from '../../kit/maths';
import { glowing, PAINT, tintOf, type Tints } from '../../kit/palette';
import { around, bothSides, group, row, times, type Part } from '../../kit/part';
import { ball, beam, cone, cylinder, hoop, lump, pillow, rod, taper } from '../../kit/shapes';
import { lowGate, redTipped } from './hazardParts';
import type { Geology } from './landParts';
import { block } from './runnerClips';

export const CANYON_LAND: Geology = {
  rock: ['#c9573f', '#a84440', '#e0794a', '#b85048'],
  cover: '#eb9c54',
  surf: '#ffc14a',
};

export const BASALT: Tints = ['#6b5582', '#5a4772', '#7d6694'];

const CACTUS = '#3fa88a';
const EMBER = glowing('#ffb03a');

export function thorns(): Part {
  return group(
    row(4, 1.8, (index) => lump(tintOf(BASALT, index), 0.3, index, 12).at(0, 0.1, 0.05)),
    row(5, 1.75, (index) =>
      redTipped(PAINT.bone, 0.17, 0.95 + jitter(0.1, index))
        .at(0, 0.05, 0)
        .turned(0, 0, (2 - index) * 8),
    ),
  );
}

export function mineBeam(): Part {
  return group(
    lowGate((side) =>
      group(
        block(PAINT.darkLeather, 0.2, 2.4, 0.24).at(0, 1.2, 0),
        block(PAINT.iron, 0.26, 0.2, 0.3).at(0, 0.3, 0),
      ).turned(0, side * 6),
    ),
    block(PAINT.darkWood, 2, 0.2, 0.3).at(0, 2.4, 0),
  );
}

export function spire(): Part {
  const columns = [
    [-0.5, 2.1, 0],
    [0.5, 2.3, 0],
    [0, 2.75, -0.25],
    [0.05, 1.3, 0.4],
  ] as const;
  return group(
    columns.map(([x, height, z], index) =>
      group(
        taper(tintOf(BASALT, index), 0.48, 0.44, height, 6).at(0, height / 2, 0),
        taper('#a48fbb', 0.44, 0.36, 0.08, 6).at(0, height + 0.04, 0),
        cylinder(EMBER, 0.475, 0.05, 6)
          .at(0, height * 0.4, 0)
          .turned(6, 0, 5 - index * 4),
      ).at(x, 0, z),
    ),
  );
}

export function vent(): Part {
  return group(
    cylinder(glowing('#5a1f38'), 0.7, 0.04),
    cylinder(glowing('#c9442e'), 0.38, 0.06),
    around(10, (index) =>
      lump(tintOf(BASALT, index), 0.21, index, 10).scaled(1, 0.55, 1).at(0, 0.03, 0.75),
    ),
  );
}

/** Turns about its middle, toward the camera for a rising `time`. */
export function rollingRock(radius: number, time: number): Part {
  const studs = 4;
  const crust = (size: number, seed: number, tint: number): Part =>
    lump(tintOf(BASALT, tint), radius * size, seed, 30);
  // Plates of crust over a molten core, which shows in the cracks between them.
  const face = group(
    ball(EMBER, radius * 0.84),
    bothSides((side) =>
      crust(0.5, 7, 1)
        .scaled(1, 0.6, 1)
        .at(0, side * radius * 0.7, 0),
    ),
    around(studs, () => [
      crust(0.47, 5, 0)
        .scaled(1, 1, 0.6)
        .at(0, 0, radius * 0.72),
      bothSides((side) =>
        group(
          crust(0.42, 3 + side, 3 + side)
            .scaled(1, 1, 0.6)
            .at(0, 0, radius * 0.73),
        ).turned(side * 33, 45),
      ),
    ]),
  );
  return group(face.turned(0, 0, 90))
    .turned((time * 360) / studs)
    .at(0, radius * 0.95, 0);
}

export function saguaro(height: number): Part {
  return group(
    pillow(CACTUS, 0.62, height, 0.62, 1).at(0, height / 2 - 0.2, 0),
    bothSides((side) => {
      const elbow = height * (0.42 + side * 0.09);
      return [
        rod(CACTUS, 0.19, [0, elbow, 0], [side * 0.7, elbow, 0]),
        pillow('#4fbb98', 0.42, 1.2, 0.42, 1).at(side * 0.72, elbow + 0.4, 0),
      ];
    }),
    around(5, () => ball(PAINT.pink, 0.1).at(0, height - 0.2, 0.1)),
  );
}

export function hoodoo(seed: number): Part {
  return group(
    [0.85, 0.62, 0.48, 0.55, 0.9].map((radius, layer) =>
      taper(tintOf(CANYON_LAND.rock, layer, seed), radius, radius * 0.82, 0.62, 7)
        .at(jitter(0.08, layer, seed), 0.31 + layer * 0.6, 0)
        .turned(0, layer * 25),
    ),
  );
}

export function emberCrystals(size: number): Part {
  return group(
    lump('#5a4772', 0.4, 3, 12),
    [-32, 4, 36].map((lean, index) =>
      group(
        cylinder(index === 1 ? PAINT.gold : PAINT.orange, 0.17, 0.7, 5).at(0, 0.4, 0),
        cone(glowing('#ffe58a'), 0.17, 0.28, 5).at(0, 0.89, 0),
      )
        .scaled(index === 1 ? 1.2 : 0.85)
        .turned(0, 0, lean),
    ),
  ).scaled(size);
}

export function agave(): Part {
  return group(
    around(8, (index) =>
      group(cone(CACTUS, 0.14, 0.9, 4).at(0, 0.4, 0)).turned(index % 2 ? 55 : 25),
    ),
  );
}

export function ribs(): Part {
  return group(
    times(4, (rib) => hoop(PAINT.bone, 1.7 - rib * 0.2, 0.16, 180).at(0, 0, 1.2 - rib * 0.85)),
    rod(PAINT.bone, 0.2, [0, 1.75, 1.5], [0, 1, -1.7]),
  ).turned(0, 40);
}

export function headframe(): Part {
  return group(
    around(4, () => [
      beam(PAINT.darkWood, 0.24, [1.1, 0, 1.1], [0.5, 3.4, 0.5]),
      beam(PAINT.wood, 0.16, [-1, 0.4, 1.05], [0.75, 2, 0.75]),
    ]),
    block(PAINT.wood, 1.7, 0.2, 1.7).at(0, 3.4, 0),
    group(
      hoop(PAINT.iron, 0.8, 0.11),
      times(3, (spoke) => block(PAINT.iron, 1.6, 0.1, 0.1).turned(0, 0, spoke * 60)),
    ).at(0, 4.2, 0),
  ).turned(0, 15);
}

export function volcano(): Part {
  return group(
    taper(glowing(CANYON_LAND.surf), 4.3, 4.2, 0.06, 9),
    times(3, (layer) =>
      taper(tintOf(BASALT, layer), 3.9 - layer * 0.9, 2.9 - layer * 0.8, 1.5, 9)
        .at(0, 0.75 + layer * 1.5, 0)
        .turned(0, layer * 14),
    ),
    cylinder(EMBER, 1.05, 0.1, 9).at(0, 4.5, 0),
    [-30, 22].map((yaw) =>
      group(
        rod(EMBER, 0.22, [0, 4.45, 1.15], [0.2, 2.2, 2.5]),
        rod(EMBER, 0.26, [0.2, 2.2, 2.5], [-0.1, 0, 3.8]),
      ).turned(0, yaw),
    ),
  );
}

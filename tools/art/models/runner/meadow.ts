import { jitter } from '../../kit/maths';
import { glowing, PAINT, tintOf, TINTS, type Tints } from '../../kit/palette';
import { around, bothSides, group, row, times, type Part, type Point } from '../../kit/part';
import {
  ball,
  band,
  cone,
  cylinder,
  hoop,
  hull,
  outlineOf,
  pillow,
  rod,
  slab,
  taper,
} from '../../kit/shapes';
import { FOLIAGE, leafClump, TREE_HEIGHT, TREES } from '../nature/trees';
import type { Geology } from './crags';
import { lowGate, redTipped } from './hazardParts';
import { roundTower } from './landParts';
import { block } from './runnerClips';

/** Lies nearly flat, since anything that stood up would be inked, and too small for its ink. */
function clover(seed: number): Part {
  const bloom = tintOf([PAINT.white, PAINT.yellow, '#b4e86a'], seed);
  return around(3, (leaf) => [
    cylinder('#66bc42', 0.2 + jitter(0.05, leaf, seed), 0.01).at(0, 0, 0.17),
    ball(bloom, 0.065, 0.03, 0.065).at(0.05, 0.01, 0.2 + jitter(0.08, seed, leaf)),
  ]).turned(0, seed * 50);
}

export const MEADOW_LAND: Geology = {
  rock: ['#d9a66e', '#c48e60', '#e6bb84'],
  stratum: 0.85,
  cover: '#7fcf48',
  fringe: ['#62b840', 0.26],
  tuft: clover,
  shore: ['#f8e6ac', '#f0feff', '#5fd6ee'],
};

const SLATE: Tints = ['#9aa0c0', '#868db2', '#aab0cc'];

export function stakes(): Part {
  return group(
    rod(PAINT.darkWood, 0.15, [-0.92, 0.2, 0.1], [0.92, 0.2, 0.1]),
    row(5, 1.85, (index) =>
      redTipped(tintOf(TINTS.bark, index), 0.16, 1 + jitter(0.07, index)).turned(
        -4,
        0,
        (2 - index) * 5,
      ),
    ),
    bothSides((side) =>
      hoop(PAINT.straw, 0.16, 0.045)
        .at(side * 0.55, 0.2, 0.1)
        .turned(0, 90),
    ),
  );
}

export function tollBar(): Part {
  return lowGate(() =>
    group(
      block(PAINT.stone, 0.3, 0.26, 0.34).at(0, 0.13, 0),
      block(PAINT.darkWood, 0.16, 2.3, 0.18).at(0, 1.15, 0),
      ball(PAINT.gold, 0.13).at(0, 2.38, 0),
    ),
  );
}

export function pillar(): Part {
  const courses = times(5, (level) => {
    const count = 2 + (level % 2);
    return row(count, 1.66, (index) =>
      block(tintOf(SLATE, index, level), 1.66 / count, 0.42, 1),
    ).at(0, 0.21 + level * 0.42, 0);
  });
  return group(
    courses,
    block('#c3c7dc', 1.84, 0.24, 1.16).at(0, 2.2, 0),
    row(3, 2.1, () =>
      bothSides((side) => block('#b4b9d4', 0.42, 0.3, 0.3).at(0, 2.44, side * 0.42)),
    ),
    slab(PAINT.blue, outlineOf(-0.36, 0, -0.36, -0.9, 0, -1.2, 0.36, -0.9, 0.36, 0), 0.06).at(
      0,
      1.85,
      0.53,
    ),
    block(PAINT.gold, 0.28, 0.28, 0.08).at(0, 1.25, 0.57).turned(0, 0, 45),
  );
}

export function spikedLog(time: number): Part {
  const spikes = 5;
  const log = group(
    cylinder('#a56538', 0.36, 1.76, 10),
    cylinder(PAINT.cutWood, 0.29, 1.8, 10),
    [-0.6, 0, 0.6].map((y) =>
      group(
        band(PAINT.iron, 0.36, 0.06),
        around(spikes, () => redTipped(PAINT.iron, 0.13, 0.5).at(0, 0, 0.16).turned(90)),
      )
        .at(0, y, 0)
        .turned(0, y === 0 ? 36 : 0),
    ),
  );
  return group(log.turned(0, 0, 90))
    .turned((time * 360) / spikes)
    .at(0, 0.46, 0);
}

export function hayCart(): Part {
  const wheel = (): Part =>
    group(
      hoop(PAINT.darkWood, 0.36, 0.08),
      times(3, (spoke) => block(PAINT.cutWood, 0.7, 0.08, 0.08).turned(0, 0, spoke * 60)),
      ball(PAINT.iron, 0.11),
    );
  return group(
    times(3, (plank) =>
      block(tintOf(['#c9503e', '#b8443a'], plank), 1.84, 0.26, 1.1).at(0, 0.65 + plank * 0.26, 0),
    ),
    bothSides((side) => [
      wheel().at(side * 0.5, 0.42, 0.64),
      pillow(tintOf(TINTS.thatch, side), 0.86, 0.75, 1, 0.45).at(side * 0.44, 1.55, 0),
      pillow(PAINT.leather, 0.07, 0.78, 1.03, 0.45).at(side * 0.44, 1.55, 0),
    ]),
    pillow('#fbd672', 1, 0.62, 0.86, 0.45).at(0, 2.2, 0),
    pillow(PAINT.leather, 0.07, 0.65, 0.89, 0.45).at(0, 2.2, 0),
  );
}

/** One of the islands' trees, `height` metres tall. */
export function tree(kind: keyof typeof TREES, height: number): Part {
  return group(TREES[kind]().scaled(height / TREE_HEIGHT));
}

const BLOOMS: readonly Point[] = [
  [-0.44, 0.45, 0.38],
  [0.4, 0.42, 0.42],
  [0.12, 0.72, 0.2],
  [-0.08, 0.42, 0.42],
];

export function bush(bloom: string, seed: number): Part {
  return group(
    leafClump(FOLIAGE.oak, 0.7, seed).scaled(1.6).at(0, 0.34, -0.1),
    bothSides((side) =>
      leafClump(FOLIAGE.oak, 0.3, seed + side * 3)
        .scaled(1.15)
        .at(side * 0.4, 0.2, 0.15),
    ),
    BLOOMS.map((place) =>
      group(
        around(5, () => ball(bloom, 0.06, 0.03, 0.06).at(0, 0, 0.075)),
        ball(PAINT.yellow, 0.045),
      )
        .at(...place)
        .turned(40),
    ),
  );
}

export function toadstools(): Part {
  const toadstool = (): Part =>
    group(
      cylinder(PAINT.cream, 0.09, 0.4).at(0, 0.2, 0),
      ball(PAINT.purple, 0.3, 0.17, 0.3).at(0, 0.42, 0),
      around(5, () => ball(PAINT.white, 0.05, 0.03, 0.05).at(0, 0.55, 0.17)),
    );
  return group(toadstool(), toadstool().scaled(0.65).at(0.4, 0, 0.2));
}

export function windmill(): Part {
  const sail = (index: number): Part =>
    group(
      block(PAINT.darkWood, 0.14, 2.5, 0.1).at(0, 1.25, 0),
      block(PAINT.white, 0.7, 1.8, 0.06).at(0.38, 1.55, 0),
      times(4, (slat) => block(PAINT.wood, 0.8, 0.07, 0.1).at(0.38, 0.68 + slat * 0.58, 0.02)),
    ).turned(0, 0, 25 + index * 90);
  return group(
    taper(PAINT.cream, 1.35, 0.95, 3.2, 8).at(0, 1.6, 0),
    roundTower(TINTS.stone, 1.42, 2),
    times(3, (tier) =>
      cone(tintOf(TINTS.redTile, tier), 1.35 - tier * 0.36, 0.95, 10).at(0, 3.6 + tier * 0.38, 0),
    ),
    pillow(PAINT.darkWood, 0.6, 1.2, 0.5).at(0, 0.45, 1.25),
    group(times(4, sail), ball(PAINT.gold, 0.22)).at(0, 3.2, 1.4).turned(-10),
  );
}

export function lighthouse(): Part {
  return group(
    times(5, (ring) =>
      taper(ring % 2 ? PAINT.blue : PAINT.white, 1.1 - ring * 0.08, 1.02 - ring * 0.08, 0.85).at(
        0,
        0.42 + ring * 0.85,
        0,
      ),
    ),
    cylinder(PAINT.navy, 1, 0.18).at(0, 4.3, 0),
    cylinder(glowing('#ffe58a'), 0.55, 1, 8).at(0, 4.9, 0),
    cone(PAINT.navy, 0.75, 0.7, 8).at(0, 5.75, 0),
  );
}

export function cottage(roof: Tints): Part {
  const slope = (side: number): Part =>
    group(
      times(4, (course) =>
        row(5, 2.7, (tile) =>
          block(tintOf(roof, tile, course), 0.54, 0.12, 0.48)
            .at(0, -course * 0.3, 0.17 + course * 0.32)
            .turned(36),
        ),
      ),
    )
      .at(0, 2.35, 0)
      .turned(0, side > 0 ? 0 : 180);
  const walls = [-1.15, 1.15].flatMap(
    (x) =>
      [
        [x, 0, -0.95],
        [x, 0, 0.95],
        [x, 1.4, -0.95],
        [x, 1.4, 0.95],
        [x, 2.3, 0],
      ] as const,
  );
  return group(
    hull(PAINT.cream, walls),
    bothSides(slope),
    block(PAINT.darkWood, 0.5, 0.95, 0.1).at(-0.45, 0.48, 0.97),
    block(PAINT.lamplight, 0.45, 0.4, 0.1).at(0.5, 0.65, 0.97),
    block(PAINT.stone, 0.4, 1, 0.4).at(0.7, 2.4, -0.2),
  );
}

export function ruin(): Part {
  return group(
    roundTower(TINTS.stone, 1, 6),
    around(5, (index) => index !== 1 && block(PAINT.stone, 0.6, 0.45, 0.3).at(0, 2.72, 0.85)),
  );
}

export function sailingBoat(): Part {
  return group(
    ball(glowing(MEADOW_LAND.shore[1]), 2, 0.04, 0.95),
    hull(PAINT.darkWood, [
      [-1.5, 0.7, 0.6],
      [-1.5, 0.7, -0.6],
      [0.6, 0.65, 0.7],
      [0.6, 0.65, -0.7],
      [1.9, 0.85, 0],
      [-1.3, 0, 0.4],
      [-1.3, 0, -0.4],
      [1.1, 0, 0],
    ]),
    block(PAINT.cutWood, 2.1, 0.1, 0.95).at(-0.3, 0.72, 0),
    cylinder(PAINT.wood, 0.08, 3.4).at(0.2, 2.3, 0),
    slab(PAINT.white, outlineOf(0.05, 1.2, 0.05, 3.9, -1.6, 1.2), 0.06),
    slab(PAINT.orange, outlineOf(0.35, 1.2, 1.7, 1.2, 0.35, 3.4), 0.06),
  ).turned(0, 20);
}

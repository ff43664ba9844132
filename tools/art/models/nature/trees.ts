import { itemAt } from '../../../../src/systems/core/lists';
import { jitter, TURN } from '../../kit/maths';
import { PAINT, TINTS, tintOf, type Tints } from '../../kit/palette';
import { around, group, times, type Part, type Point } from '../../kit/part';
import { ball, band, between, cylinder, hull, lump, taper } from '../../kit/shapes';
import { saguaro } from './cacti';
import { SNOW } from './rocks';

/** About how tall a grown tree is, in cells. */
export const TREE_HEIGHT = 1.85;

const BARK = '#9a5f38';
const GOLDEN_ANGLE = 2.39996;

/** Foliage tints run from the shaded underside to the sunlit top. */
export const FOLIAGE = {
  oak: ['#349a45', '#4bb440', '#6ccb3e', '#97df4c'],
  appleOak: ['#2b9150', '#3daa4b', '#5cc24a', '#83d655'],
  autumn: ['#e25a2c', '#f67f2b', '#ffa42f', '#ffc945'],
  blossom: ['#e873ab', '#f891c0', '#ffb1d2', '#ffd3e4'],
  pine: ['#1a8660', '#229c66', '#34b46e', '#55ca78'],
  spruce: ['#1b7f72', '#22957a', '#33ad87', '#5bc79a'],
  acacia: ['#4f8a3c', '#6ba23e', '#8cba44', '#b0d052'],
  juniper: ['#2c7a62', '#3a9070', '#52a67c', '#74bc8c'],
  wattle: ['#9aa02c', '#d0c030', '#fadc40', '#fff07c'],
  rime: ['#7fb0e0', '#a4ccf2', '#cfe6fc', '#f6fbff'],
} as const satisfies Record<string, Tints>;

function tintAt(tints: Tints, share: number): string {
  return tints[Math.min(tints.length - 1, Math.max(0, Math.floor(share * tints.length)))] ?? BARK;
}

function trunk(radius: number, height: number): Part {
  return group(
    taper(BARK, radius, radius * 0.72, height, 7).at(0, height / 2, 0),
    around(5, (root) =>
      between([0, 0.2, radius * 0.3], [0, 0, radius * (1.9 + jitter(0.3, root))], (length) =>
        taper(BARK, radius * 0.62, radius * 0.3, length, 5),
      ),
    ),
  );
}

/** Spreads points evenly over a crown, from its top to a little under its middle. */
function onCrown(share: number, turn: number, radius: number, height: number): Point {
  const rise = 1 - 1.5 * share;
  const reach = Math.sqrt(1 - rise * rise) * radius;
  return [Math.cos(turn) * reach, rise * height, Math.sin(turn) * reach];
}

interface Broadleaf {
  readonly foliage: Tints;
  readonly radius: number;
  readonly height: number;
  readonly seed: number;
  /** The colour of its fruit or flowers. */
  readonly dots?: string;
}

/** `sunniness` runs from 0, at the bottom of a crown, to 1 at its top. */
export function leafClump(foliage: Tints, sunniness: number, seed: number, dots?: string): Part {
  const [radius, sprigs] = [0.3, 9];
  return group(
    lump(tintAt(foliage, 0.15 + 0.7 * sunniness), radius, seed, 40).scaled(1, 0.86, 1),
    times(sprigs, (sprig) => {
      const share = (sprig + 0.5) / sprigs;
      const place = onCrown(share * 0.8, sprig * GOLDEN_ANGLE + seed, radius * 0.93, radius * 0.8);
      if (dots && sprig % 4 === 3) return ball(dots, 0.058).at(...place);
      return lump(tintAt(foliage, 0.55 + 0.6 * sunniness - 0.4 * share), 0.085, sprig, 12)
        .scaled(1.15, 0.65, 1.15)
        .at(...place);
    }),
  );
}

function broadleaf({ foliage, radius, height, seed, dots }: Broadleaf): Part {
  const clumps = 11;
  const crown = group(
    ball(tintAt(foliage, 0), radius, height, radius),
    times(clumps, (index) => {
      const share = index / (clumps - 1);
      return leafClump(foliage, 1 - share, index + seed * clumps, dots)
        .scaled(1.08 - 0.22 * share + jitter(0.08, index, seed))
        .at(...onCrown(share, index * GOLDEN_ANGLE + seed, radius, height));
    }),
  );
  return group(
    trunk(0.125, 0.95),
    around(3, () =>
      between([0, 0.4, 0], [0.26, 0.8, 0], (length) => taper(BARK, 0.06, 0.04, length, 5)),
    ).turned(0, seed * 40),
    crown.at(0, 0.62 + height, 0),
  );
}

function bough(paint: string, reach: number, height: number): Part {
  const half = reach * 0.36;
  return hull(paint, [
    [0, height, 0],
    [0, 0.08, 0],
    [-half, 0.06, reach * 0.74],
    [half, 0.06, reach * 0.74],
    [0, height * 0.3, reach * 0.72],
    [0, -0.03, reach],
  ]);
}

function conifer(
  foliage: Tints,
  tiers: number,
  radius: number,
  height: number,
  isSnowy = false,
): Part {
  const [skirt, tierHeight] = [0.36, 0.56];
  const step = (height - skirt - tierHeight) / (tiers - 1);
  return group(
    trunk(0.1, 0.6),
    times(tiers, (tier) => {
      const share = tier / tiers;
      const reach = radius * (1 - 0.76 * share);
      return around(9 - tier, (index) => [
        bough(tintAt(foliage, share + 0.12), reach + jitter(0.03, index, tier), tierHeight),
        isSnowy &&
          bough(SNOW, reach * (0.8 + jitter(0.1, tier, index)), tierHeight * 0.8).at(0, 0.17, 0),
      ])
        .at(0, skirt + tier * step, 0)
        .turned(0, tier * 23);
    }),
  );
}

export const TREES = {
  oak: () => broadleaf({ foliage: FOLIAGE.oak, radius: 0.4, height: 0.38, seed: 1 }),
  appleOak: () =>
    broadleaf({ foliage: FOLIAGE.appleOak, radius: 0.37, height: 0.4, seed: 2, dots: PAINT.red }),
  pine: () => conifer(FOLIAGE.pine, 4, 0.6, 1.85),
  spruce: () => conifer(FOLIAGE.spruce, 5, 0.53, 2),
  autumn: () => broadleaf({ foliage: FOLIAGE.autumn, radius: 0.35, height: 0.42, seed: 3 }),
  blossom: () =>
    broadleaf({ foliage: FOLIAGE.blossom, radius: 0.42, height: 0.34, seed: 4, dots: PAINT.white }),
} satisfies Record<string, () => Part>;

/** A thorn tree of the dry lands: a forked trunk under flat shelves of leaves. */
function acacia(foliage: Tints, height: number, seed: number): Part {
  return group(
    trunk(0.11, height * 0.5),
    around(3, (limb) => {
      const end: Point = [0, height * (0.68 + 0.16 * limb), 0.36 - 0.12 * limb];
      const shelf = around(4, (clump) =>
        leafClump(foliage, 0.15 + 0.3 * limb + 0.08 * clump, seed * 12 + limb * 4 + clump)
          .scaled(0.72, 0.48, 0.72)
          .at(0, 0.02 * clump, 0.17),
      );
      return [
        between([0, height * 0.42, 0], end, (length) => taper(BARK, 0.07, 0.04, length, 5)),
        shelf.at(...end),
      ];
    }).turned(0, seed * 70),
  );
}

function frond(paint: string): Part {
  const spine: Point[] = [
    [0, 0, 0],
    [0, 0.13, 0.2],
    [0, 0.12, 0.4],
    [0, -0.06, 0.62],
  ];
  const halfWidths = [0.02, 0.11, 0.1, 0.005];
  const rib = (joint: number): Point[] => {
    const [[, y, z], half] = [itemAt(spine, joint), itemAt(halfWidths, joint)];
    return [
      [0, y, z],
      [-half, y - half / 2, z],
      [half, y - half / 2, z],
    ];
  };
  return group(times(3, (joint) => hull(paint, [...rib(joint), ...rib(joint + 1)])));
}

function palm(height: number): Part {
  const rings = 7;
  const bendAt = (share: number): Point => [0.2 * share ** 2, height * share, 0];
  return group(
    times(rings, (ring) =>
      between(bendAt(ring / rings), bendAt((ring + 1) / rings), (length) =>
        taper(ring % 2 ? BARK : '#b5743f', 0.09 - 0.004 * ring, 0.115 - 0.004 * ring, length, 7),
      ),
    ),
    group(
      around(7, (index) => frond(tintAt(FOLIAGE.oak, 0.3 * (index % 2))).turned(16)),
      around(5, (index) =>
        frond(tintAt(FOLIAGE.oak, 0.55 + 0.3 * (index % 2)))
          .scaled(0.8)
          .turned(-26),
      ),
      around(4, () => ball(PAINT.orange, 0.07).at(0, -0.1, 0.11)),
    ).at(...bendAt(1)),
  );
}

export const CANYON_TREES = {
  acacia: () => acacia(FOLIAGE.acacia, 1.35, 1),
  wattle: () => acacia(FOLIAGE.wattle, 1.5, 2),
  saguaro: () => saguaro(3.4).scaled(0.47).turned(0, 35),
  juniper: () => acacia(FOLIAGE.juniper, 1.15, 3),
  youngPalm: () => palm(1.1).turned(0, 200),
  palm: () => palm(1.5).turned(0, 45),
} satisfies Record<string, () => Part>;

export const FROST_TREES = {
  pine: () => conifer(FOLIAGE.pine, 4, 0.6, 1.85, true),
  spruce: () => conifer(FOLIAGE.spruce, 5, 0.53, 2, true),
  youngSpruce: () => conifer(FOLIAGE.spruce, 3, 0.5, 1.5, true),
  juniper: () => conifer(FOLIAGE.juniper, 4, 0.56, 1.7, true),
  bareSpruce: () => conifer(FOLIAGE.spruce, 4, 0.52, 1.8),
  rowan: () =>
    broadleaf({ foliage: FOLIAGE.rime, radius: 0.35, height: 0.4, seed: 2, dots: PAINT.red }),
} satisfies Record<string, () => Part>;

export function stump(): Part {
  return group(
    trunk(0.13, 0.2).scaled(1, 0.6, 1),
    cylinder(BARK, 0.15, 0.22, 9).at(0, 0.11, 0),
    cylinder(PAINT.cutWood, 0.128, 0.02, 9).at(0, 0.22, 0),
    band(PAINT.wood, 0.065, 0.008).at(0, 0.23, 0),
    times(3, (chip) =>
      lump(tintOf(TINTS.plank, chip), 0.04, chip, 8).at(
        Math.cos((chip * TURN) / 5) * 0.33,
        0.015,
        Math.sin((chip * TURN) / 5) * 0.33,
      ),
    ),
  );
}

import { itemAt } from '../../../../src/systems/core/lists';
import { jitter, TURN } from '../../kit/maths';
import { glowing, tintOf, toward, type Paint, type Tints } from '../../kit/palette';
import { group, holdout, times, type Part, type Pieces, type Point } from '../../kit/part';
import { cylinder, hull, type Outline } from '../../kit/shapes';

/** What a region's land is made of. */
export interface Geology {
  readonly rock: Tints;
  /** How thick a layer of the rock is. */
  readonly stratum: number;
  readonly cover: string;
  /** What hangs from the edge of the cover, and how far. */
  readonly fringe: readonly [paint: Paint, length: number];
  /** What grows or lies on the cover, about half a metre across. */
  readonly tuft: (seed: number) => Part;
  /** The rings round a crag's foot, from the rock outward. */
  readonly shore: readonly [beach: string, surf: string, shallows: string];
}

const DEEP_SHADE = '#4a3670';
/** How far the top of the cover is above the rock that carries it. */
export const COVER_DEPTH = 0.2;

/** An uneven polygon, as [x, z] round the origin. */
function footprint(radius: number, corners: number, seed: number): Outline {
  return times(corners, (corner) => {
    const angle = ((corner + jitter(0.28, corner, seed)) / corners) * TURN + seed;
    const reach = radius * (1 + jitter(0.1, seed, corner));
    return [Math.sin(angle) * reach, Math.cos(angle) * reach];
  });
}

function level(plan: Outline, girth: number, y: number): Point[] {
  return plan.map(([x, z]) => [x * girth, y, z * girth]);
}

/** Layers of rock on one plan, darkest at the foot. */
function strata({ rock, stratum }: Geology, plan: Outline, height: number, seed: number): Pieces {
  const count = Math.max(1, Math.round(height / stratum));
  const seamAt = (layer: number): number =>
    (height * (layer + (layer % count === 0 ? 0 : jitter(0.25, layer, seed)))) / count;
  const widest = Math.max(...plan.map(([x, z]) => Math.hypot(x, z)));
  const chamfer = 0.09 / widest;
  return times(count, (layer) => {
    const [bottom, top] = [seamAt(layer), seamAt(layer + 1)];
    const depth = (count - 1 - layer) / count;
    const girth = 1 + (0.2 * depth + jitter(0.05, seed, layer)) / Math.max(1, widest);
    return hull(toward(itemAt(rock, (layer + seed) % rock.length), DEEP_SHADE, 0.3 * depth), [
      ...level(plan, girth, bottom),
      ...level(plan, girth, top - 0.1),
      ...level(plan, girth - chamfer, top),
    ]);
  });
}

/** A mat of the cover, with tongues of it hanging over every edge. */
function mat({ cover, fringe }: Geology, plan: Outline, seed: number): Pieces {
  const [paint, length] = fringe;
  const widest = Math.max(...plan.map(([x, z]) => Math.hypot(x, z)));
  const lip = 1 + 0.07 / widest;
  const tongues = plan.map(([fromX, fromZ], edge) => {
    const [toX, toZ] = itemAt(plan, (edge + 1) % plan.length);
    const count = Math.max(1, Math.round(Math.hypot(toX - fromX, toZ - fromZ) / 0.42));
    const along = (share: number, girth: number, y: number): Point => [
      (fromX + ((toX - fromX) * share) / count) * girth,
      y,
      (fromZ + ((toZ - fromZ) * share) / count) * girth,
    ];
    return times(count, (tongue) => {
      const drop = length * (1 + jitter(0.7, tongue + edge * 5, seed));
      return hull(paint, [
        along(tongue, lip, 0),
        along(tongue + 1, lip, 0),
        along(tongue + 0.5, 0.8, 0),
        along(tongue + 0.5, lip, -drop),
      ]);
    });
  });
  const top = hull(cover, [
    ...level(plan, lip, -0.01),
    ...level(plan, lip, COVER_DEPTH * 0.45),
    ...level(plan, 1 - 0.08 / widest, COVER_DEPTH),
  ]);
  return [top, tongues];
}

/** A pillar of layered rock under a mat of the cover. */
function bluff(geology: Geology, radius: number, height: number, seed: number): Part {
  const plan = footprint(radius, radius > 1.4 ? 9 : 6, seed);
  return group(
    strata(geology, plan, height, seed),
    group(mat(geology, plan, seed)).at(0, height, 0),
  );
}

/** Bare rock: slanting slabs, each set back from the one below. */
export function tooth(tints: Tints, radius: number, height: number, seed: number): Part {
  const count = Math.max(1, Math.round(height / 0.75));
  const slant = seed % 2 ? 0.22 : -0.22;
  return group(
    times(count, (slab) => {
      const plan = footprint(radius * (1.08 - (0.4 * slab) / count), 5, seed + slab * 0.3);
      const sloping = (girth: number, y: number): Point[] =>
        level(plan, girth, y).map(([x, , z]) => [x, y + x * slant, z]);
      const top = (height * (slab + 1)) / count;
      return hull(
        toward(tintOf(tints, seed, slab), DEEP_SHADE, (0.24 * (count - 1 - slab)) / count),
        [
          ...level(plan, 1, Math.max(0, top - height / count - 0.2)),
          ...sloping(0.93, top - Math.min(0.14, height / 4)),
          ...sloping(0.72, top),
        ],
      ).at(slab * slant * radius * 0.4, 0, -slab * radius * 0.08);
    }),
  );
}

export function boulders(tints: Tints, size: number, seed: number): Part {
  return group(
    tooth(tints, size, size * 1.3, seed),
    tooth(tints, size * 0.6, size * 0.75, seed + 1).at(size * 0.95, 0, size * 0.5),
    tooth(tints, size * 0.36, size * 0.4, seed + 2).at(-size * 0.6, 0, size * 0.95),
  );
}

/** Rings of beach, surf and shallows. A holdout just beyond them keeps the ink off their edge. */
export function shoreline({ shore }: Geology, radius: number, seed: number): Part {
  const [beach, surf, shallows] = shore;
  const lobes = Math.round(6 + radius * 2);
  const ring = (paint: Paint, spread: number, y: number): Pieces =>
    footprint(radius * 0.74, lobes, seed).map(([x, z], lobe) =>
      cylinder(paint, radius * (0.42 + jitter(0.08, lobe, seed)) + spread, 0.002, 28).at(x, y, z),
    );
  const width = Math.min(1, radius / 2);
  return group(
    ring(beach, 0, 0.016),
    ring(glowing(surf), 0.24 * width, 0.012),
    ring(glowing(shallows), 0.6 * width, 0.008),
    holdout(ring(shallows, 0.6 * width + 0.12, 0.004)),
  );
}

/** A plateau of about `radius`, buttressed by lesser bluffs and fallen rock. */
function headland(geology: Geology, radius: number, height: number, seed: number): Part {
  const count = Math.round(4 + radius * 2);
  const buttresses = footprint(radius * 0.8, count, seed + 3).map(([x, z], index) => {
    const girth = Math.min(radius * 0.5, 0.85) * (1 + jitter(0.2, index, seed));
    const share = itemAt([1, 0.6, 0.998, 0.38, 0.76], (index + seed) % 5);
    const isBare = share < 0.5;
    const out = share > 0.9 ? 0.94 : 1.14;
    return (
      isBare
        ? tooth(geology.rock, girth * 0.85, height * share + 0.2, seed + index)
        : group(
            bluff(geology, girth, height * share - 0.004 * (index + 1), seed + index),
            index % 2 === 0 && geology.tuft(seed + index).at(0, height * share + COVER_DEPTH, 0),
          )
    ).at(x * out, 0, z * out);
  });
  return group(bluff(geology, radius * 0.88, height, seed), buttresses);
}

/** A headland that stands in the sea. */
export function crag(geology: Geology, radius: number, height: number, seed: number): Part {
  return group(shoreline(geology, radius * 1.1, seed), headland(geology, radius, height, seed));
}

/** What breaks up the face of a cliff. Most is bare, so that the verge above keeps its edge. */
export function outcrops(geology: Geology): (() => Part)[] {
  const { rock, tuft } = geology;
  return [
    () =>
      group(
        bluff(geology, 0.8, 1.9, 1).at(-0.3, 0, -0.2),
        tuft(1).at(-0.4, 1.9 + COVER_DEPTH, -0.2),
        tooth(rock, 0.62, 1.4, 2).at(0.65, 0, 0.15),
        tooth(rock, 0.5, 0.7, 3).at(-0.2, 0, 0.7),
      ),
    () =>
      group(
        tooth(rock, 0.8, 2.3, 4).at(0.25, 0, -0.2),
        tooth(rock, 0.62, 1.4, 5).at(-0.6, 0, 0.2),
        bluff(geology, 0.5, 0.6, 6).at(0.4, 0, 0.65),
      ),
    () =>
      group(
        tooth(rock, 0.66, 2.1, 7).at(-0.45, 0, -0.35),
        bluff(geology, 0.78, 1.1, 8).at(0.3, 0, 0.25),
        tuft(2)
          .scaled(1.3)
          .at(0.3, 1.1 + COVER_DEPTH, 0.15),
      ),
    () => boulders(rock, 0.9, 9),
  ];
}

/** A broad crag with a skerry at its foot, and something standing on it. */
export function isle(
  geology: Geology,
  radius: number,
  height: number,
  seed: number,
  ...sights: Pieces[]
): Part {
  const side = seed % 2 ? 1 : -1;
  return group(
    crag(geology, radius, height, seed),
    group(shoreline(geology, 0.7, seed), boulders(geology.rock, 0.5, seed)).at(
      side * (radius * 0.9 + 0.5),
      0,
      radius * 0.95,
    ),
    group(sights).at(0, height + COVER_DEPTH, 0),
  );
}

import type { Icons } from '../../kit/definitions';
import { glossy, glowing, PAINT } from '../../kit/palette';
import { bothSides, group, type Part } from '../../kit/part';
import { ball, box, cone, dome, hoop, pillow, rod } from '../../kit/shapes';
import {
  arrowhead,
  blade,
  dart,
  flame,
  impact,
  OIL,
  pool,
  put,
  sparkle,
  stone,
} from '../../models/boons/motifs';
import { onPlaque } from '../../models/boons/plaques';
import { skull, star } from '../../models/props/emblems';
import { barrel } from '../../models/props/goods';
import { firepot } from '../../models/props/supplies';

const icon = onPlaque('fire');
const SHEEN = '#c9a6ff';
const SLICK = glossy('#6b4fa8');

function footprint(): Part {
  return group(
    ball(PAINT.rot, 0.26, 0.36, 0.08).at(0, -0.1, 0),
    [-0.2, 0, 0.2].map((x) => ball(PAINT.rot, 0.1, 0.12, 0.08).at(x, 0.4 - Math.abs(x) / 3, 0)),
  );
}

function kiln(): Part {
  const brick = '#e9b48a';
  return group(
    dome(brick, 0.5, 0.72).scaled(1, 1, 0.5).at(0, -0.4, 0),
    box(brick, 0.22, 0.26, 0.2).at(0, 0.38, 0),
    box(PAINT.darkWood, 0.3, 0.08, 0.26).at(0, 0.5, 0),
    hoop(PAINT.darkWood, 0.25, 0.05, 180).scaled(1, 1.6, 1).at(0, -0.4, 0.26),
    dome(PAINT.ink, 0.24, 0.39).scaled(1, 1, 0.1).at(0, -0.4, 0.26),
    put(flame(), 0, -0.24, 0.34, 0, 1.3),
  );
}

export default {
  'boon-pitchStones': icon(() => [
    put(flame(), 0.07, 0.08, 1.05, 42, -1),
    put(stone('#8d87a3'), -0.1, -0.14, 0.56),
  ]),
  'boon-wildfire': icon(() => [
    bothSides((side) => put(flame(), side * 0.33, -0.1, 0.55, side * 30, -1)),
    put(flame(), 0, 0.2, 0.72, 0, -1.3),
    put(skull(), 0, -0.22, 0.52),
  ]),
  'boon-powderKeg': icon(() => [
    put(star(glowing(PAINT.yellow), 9, 0.6), 0, -0.02, 1.15, 0, -1.5),
    put(barrel().turned(14).at(0, -0.16, 0), -0.03, -0.1, 2.1, 16),
    put(rod(PAINT.ink, 0.025, [0, 0, 0], [0.12, 0.16, 0]), 0.05, 0.18, 1, 0, 1),
    put(impact(), 0.2, 0.38, 0.36, 0, 1.5),
  ]),
  'boon-fireArrows': icon(() => [
    put(flame(), 0.22, 0.24, 0.66, 0, -1),
    put(dart(arrowhead(PAINT.iron), PAINT.white), -0.06, -0.1, 1.05, 50),
  ]),
  'boon-brand': icon(() => [put(flame(), 0, 0.16, 0.9, 0, -1), put(blade(), 0, -0.04, 1.1)]),
  'boon-whiteHeat': icon(() => [
    put(flame(['#5cc8ff', '#c9f1ff', PAINT.white]), 0, -0.02, 1),
    put(sparkle(), 0.34, 0.22, 0.3, 0, 1),
    put(sparkle(), -0.36, -0.28, 0.26, 0, 1),
  ]),
  'boon-tarPits': icon(() => [
    put(pool(SLICK, SHEEN).scaled(1, 1.25, 1), 0, -0.24, 1.05, 0, -1),
    [-0.27, 0, 0.27].map((x) =>
      put(
        [cone(PAINT.steel, 0.13, 0.6), ball(OIL, 0.15, 0.08, 0.15).at(0, -0.28, 0)],
        x,
        x ? 0.04 : 0.08,
        x ? 0.85 : 1.15,
        x * 30,
      ),
    ),
  ]),
  'boon-tallow': icon(() => [
    put(pool(SLICK, SHEEN), 0, -0.36, 0.95, 0, -1.5),
    put(skull(), 0, -0.14, 0.6),
    put(pillow(PAINT.straw, 0.2, 0.26, 0.2, 0.4), 0, 0.23, 1),
    put(flame(), 0, 0.5, 0.3),
  ]),
  'boon-fireTrail': icon(() => [
    put(flame(), -0.24, 0.02, 0.62, -10, -1),
    put(footprint(), -0.22, -0.24, 0.46, -8),
    put(flame(), 0.2, 0.22, 0.7, 10, -1),
    put(footprint(), 0.22, -0.04, 0.54, 12),
  ]),
  'boon-kiln': icon(() => [put(kiln(), -0.08, 0.03, 0.85), put(firepot(), 0.3, -0.28, 0.48, 0, 2)]),
} satisfies Icons;

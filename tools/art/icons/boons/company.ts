import type { Icons } from '../../kit/definitions';
import { glossy, glowing, PAINT } from '../../kit/palette';
import { bothSides, group, type Part } from '../../kit/part';
import { ball, cone, cylinder, outlineOf, slab } from '../../kit/shapes';
import { arcArrow, blade, impact, put, speedLines } from '../../models/boons/motifs';
import { onPlaque } from '../../models/boons/plaques';
import { chevron, pointer, radiating, skull, swoosh } from '../../models/props/emblems';
import { boot, weight } from '../../models/props/trinkets';
import { shield } from '../../models/props/weapons';

const icon = onPlaque('company');
const TRAIL = glowing('#8fe8ff');

function caltrop(): Part {
  return group(
    radiating(3, () => cone(glossy('#eef5ff'), 0.2, 0.6).at(0, 0.28, 0)),
    cone(PAINT.steel, 0.14, 0.4).at(0, 0, 0.2).turned(90),
    ball(PAINT.iron, 0.16),
  );
}

function pennant(): Part {
  return group(
    cylinder(PAINT.cutWood, 0.045, 1),
    slab(PAINT.yellow, outlineOf(0, 0.48, 0, 0.02, 0.6, 0.25), 0.06),
  );
}

export default {
  'boon-quickDraw': icon(() => [
    put(
      radiating(2, () => swoosh(TRAIL)),
      0,
      0.02,
      0.9,
      -20,
      -1,
    ),
    put(blade(), 0, 0.02, 1.05, 45),
  ]),
  'boon-runUp': icon(() => [
    [-0.38, -0.17, 0.04].map((x, step) =>
      put(
        chevron(glowing([PAINT.red, PAINT.orange, PAINT.yellow][step] ?? PAINT.yellow)),
        x,
        0.02,
        0.42 + step * 0.13,
        90,
        step / 4,
      ),
    ),
    put(blade(), 0.3, 0.04, 0.95, 12, 1),
  ]),
  'boon-ballast': icon(() => [
    put(weight().turned(12, 20), -0.1, 0.04, 0.8),
    put(pointer(glossy(PAINT.yellow)), 0.2, -0.16, 0.62, 90, 2),
  ]),
  'boon-caltrops': icon(() => [
    put(pennant(), -0.3, 0.18, 0.62, -8, -1),
    put(caltrop(), 0.22, 0.14, 0.56, 20),
    put(caltrop(), -0.1, -0.26, 0.58, -10, 1),
  ]),
  'boon-hitAndRun': icon(() => [
    put(skull(), -0.29, 0.28, 0.42, -14, -1),
    put(speedLines(), -0.34, -0.18, 0.32, 0, -1),
    put(boot(), 0.06, -0.32, 0.82, -10),
  ]),
  'boon-onslaught': icon(() => [
    put(impact(), 0, 0.12, 0.9, 0, -1),
    [-32, 32, 0].map((turn, order) =>
      put(put(blade(), 0, 0.38, 0.9), 0, -0.34, 1, turn, order / 3),
    ),
  ]),
  'boon-riposte': icon(() => [
    put(shield(), -0.16, -0.08, 1.7, -8, -0.5),
    put(blade(), 0.14, 0, 0.95, 38, 0.5),
    put(arcArrow(glossy(PAINT.red), 110), -0.03, 0.14, 0.7, -45, 1),
  ]),
  'boon-plunge': icon(() => [
    put(impact().scaled(1.2, 0.75, 1), 0, -0.32, 0.72, 0, -1),
    bothSides((side) => put(pointer(TRAIL).scaled(0.7, 1.2, 1), side * 0.35, 0.16, 0.42, 180)),
    put(blade(), 0, 0.08, 1.05, 180),
  ]),
  'boon-shieldWall': icon(() => [
    bothSides((side) => put(shield(), side * 0.28, 0.1, 1.35, side * 8)),
    put(shield(), 0, -0.08, 1.6, 0, 1),
  ]),
} satisfies Icons;

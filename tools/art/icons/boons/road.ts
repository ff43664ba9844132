import type { Icons } from '../../kit/definitions';
import { glossy, glowing, PAINT } from '../../kit/palette';
import { bothSides, group, row, type Part } from '../../kit/part';
import { ball, box, cone, cylinder, hoop, pillow, slab, symmetric } from '../../kit/shapes';
import {
  blade,
  dart,
  drop,
  impact,
  put,
  sparkle,
  speedLines,
  turret,
  zombie,
} from '../../models/boons/motifs';
import { onPlaque } from '../../models/boons/plaques';
import { cross, swoosh } from '../../models/props/emblems';
import { gem } from '../../models/props/gem';
import { crate } from '../../models/props/goods';
import { hordeBoat } from '../../models/props/hordeBoat';
import { firepot } from '../../models/props/supplies';
import { boot } from '../../models/props/trinkets';
import { shield } from '../../models/props/weapons';
import { POWER_UP_MODELS } from '../../models/runner/powerUps';
import { cleaver, springBoots } from '../../models/runner/rewards';

const icon = onPlaque('road');
const TRAIL = glowing('#8fe8ff');

function exclamation(): Part {
  const paint = glowing(PAINT.yellow);
  return group(
    slab(paint, symmetric(0.16, 0.5, 0.07, -0.14), 0.08),
    ball(paint, 0.13, 0.13, 0.05).at(0, -0.37, 0),
  );
}

function spikes(count: number): Part {
  return group(
    row(count, count * 0.24, () => cone(glossy('#eef5ff'), 0.11, 0.42).at(0, 0.25, 0)),
    box(PAINT.darkWood, count * 0.25, 0.13, 0.24),
  );
}

/** Blows toward +x. */
function gust(): Part {
  return group(
    pillow(TRAIL, 0.75, 0.11, 0.06, 1).at(-0.37, 0, 0),
    hoop(TRAIL, 0.13, 0.055, 260).at(0, 0.13, 0).turned(0, 0, -90),
  );
}

export default {
  'boon-dread': icon(() => [
    put(zombie(), -0.08, -0.04, 0.78, -6),
    put(exclamation(), 0.4, 0.16, 0.56, 12, 1),
    put(drop(glossy('#8fe8ff')), -0.4, 0.24, 0.3, -20, 2),
  ]),
  'boon-smuggledPots': icon(() => [
    bothSides((side) => put(firepot(), side * 0.2, 0.1, 0.54, side * 14, -0.6)),
    put(crate().scaled(1.4, 0.8, 0.8).turned(8, 12), 0, -0.46, 1.4, 0, 0.5),
  ]),
  'boon-momentum': icon(() => [
    put(impact(), 0.26, 0.08, 0.62, 0, -1),
    put(speedLines(), -0.3, -0.02, 0.5, -12, -1),
    put(blade(), 0.02, 0.02, 1, 78, 1),
  ]),
  'boon-gemTips': icon(() => [
    put(dart(gem().scaled(1.05, 1.3, 0.7).turned(0, 0, 180)), -0.04, -0.04, 1.05, 45),
    put(sparkle(), -0.2, 0.3, 0.3),
    put(sparkle(), 0.34, -0.14, 0.22),
  ]),
  'boon-roadblocks': icon(() => [
    put(slab(glowing('#e9c58a'), symmetric(0.13, 0.46, 0.42, -0.42), 0.03), 0, 0, 1, 0, -1.5),
    [0.33, -0.33].map((y) => put(box(PAINT.white, 0.06, 0.15, 0.02), 0, y, 1, 0, -1.3)),
    put(spikes(4), 0, -0.16, 0.98),
  ]),
  'boon-ambush': icon(() => [
    put(hordeBoat().turned(0, 50), -0.14, -0.3, 0.58, 0, -0.4),
    put(impact(), 0.25, -0.18, 0.64, 0, 2),
    put(zombie(true), 0.25, -0.2, 0.38, 16, 2.6),
  ]),
  'boon-tithe': icon(() => [
    put(turret().scaled(1.2, 1, 1), -0.02, 0.04, 0.84, 0, -1),
    put(gem(), -0.26, -0.24, 1.05, -14, 1),
    put(cross(glossy('#8dff6a')), 0.27, -0.2, 0.42, 0, 1),
  ]),
  'boon-luckyCharm': icon(() => [
    put(hoop(PAINT.gold, 0.2, 0.035), 0, 0.34, 1, 0, -1),
    put(shield(), 0, -0.1, 1.7),
    put(
      [45, 135, 225, 315].map((turn) =>
        put(ball(glossy('#62dd52'), 0.24, 0.26, 0.1).at(0, 0.26, 0), 0, 0, 1, turn),
      ),
      0.27,
      -0.2,
      0.4,
      12,
      1,
    ),
    put(sparkle(), -0.36, 0.2, 0.28, 0, 1),
  ]),
  'boon-broadBlades': icon(() => [
    put(swoosh(TRAIL), 0.02, 0, 1, 0, -1),
    put(cleaver(), 0, -0.12, 0.68),
  ]),
  'boon-lodestone': icon(() => [
    put(POWER_UP_MODELS.magnet(), -0.2, 0.2, 0.56, 100),
    [0.12, 0.24].map((reach) => put(hoop(TRAIL, reach + 0.1, 0.022, 70), -0.02, 0.14, 1, 60, -1)),
    put(spikes(3), 0.06, -0.38, 0.8, 0, 1),
  ]),
  'boon-springHeels': icon(() => [
    put(springBoots(), 0, 0.02, 0.88, -8),
    put(cylinder(PAINT.iron, 0.26, 0.06), 0.08, -0.5, 1),
  ]),
  'boon-tailwind': icon(() => [
    [0.22, -0.02, -0.26].map((y, line) =>
      put(gust(), line ? -0.22 : 0, y, line ? 0.42 : 0.6, 0, 2),
    ),
    put(boot(), 0.19, -0.3, 0.6, -12),
  ]),
} satisfies Icons;

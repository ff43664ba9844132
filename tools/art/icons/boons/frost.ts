import type { Icons } from '../../kit/definitions';
import { glossy, PAINT } from '../../kit/palette';
import { bothSides, group, type Part } from '../../kit/part';
import { ball, band, box, cone, dome, hoop, outlineOf, slab } from '../../kit/shapes';
import {
  arcArrow,
  dart,
  drop,
  flame,
  icicle,
  impact,
  pool,
  put,
  snowflake,
} from '../../models/boons/motifs';
import { onPlaque } from '../../models/boons/plaques';
import { radiating, skull, target } from '../../models/props/emblems';
import { frostFlask } from '../../models/props/supplies';
import { boot } from '../../models/props/trinkets';
import { warhammer } from '../../models/props/weapons';

const icon = onPlaque('frost');
const ICE = glossy('#a9e8ff');

function duck(): Part {
  const down = glossy(PAINT.yellow);
  return group(
    ball(down, 0.42, 0.28, 0.24).at(-0.04, -0.2, 0),
    cone(down, 0.15, 0.3).at(-0.42, -0.02, 0).turned(0, 0, 40),
    ball(down, 0.23).at(0.17, 0.2, 0),
    ball(PAINT.orange, 0.16, 0.07, 0.12).at(0.41, 0.15, 0),
    ball(PAINT.ink, 0.045).at(0.22, 0.26, 0.2),
    put(target(), -0.06, -0.18, 0.4, 0, 1),
  );
}

function igloo(): Part {
  return group(
    dome(PAINT.white, 0.52, 0.62).scaled(1, 1, 0.5).at(0, -0.3, 0),
    band(ICE, 0.48, 0.02).scaled(1, 1, 0.52).at(0, -0.06, 0),
    band(ICE, 0.36, 0.02).scaled(1, 1, 0.52).at(0, 0.15, 0),
    hoop(ICE, 0.19, 0.06, 180).scaled(1, 1.5, 1).at(-0.08, -0.3, 0.3),
    dome(PAINT.ink, 0.18, 0.28).scaled(1, 1, 0.1).at(-0.08, -0.3, 0.29),
  );
}

function steam(): Part {
  return group(
    ball(PAINT.white, 0.27).scaled(1, 1, 0.5).at(0, 0.08, 0),
    bothSides((side) =>
      ball(PAINT.white, 0.2)
        .scaled(1, 1, 0.5)
        .at(side * 0.3, -0.03, 0),
    ),
  );
}

const HALF_BLOCK = outlineOf(-0.4, 0.3, 0.02, 0.3, -0.1, 0.1, 0.06, -0.06, -0.04, -0.3, -0.4, -0.3);

export default {
  'boon-rime': icon(() => [
    put(pool(ICE, PAINT.white).scaled(1, 1.2, 1), 0, -0.24, 1.05, 0, -1),
    bothSides((side) => put(icicle(side + 1), side * 0.33, -0.08, 0.44, side * 22)),
    put(dart(), 0.03, 0.14, 0.88, 186),
  ]),
  'boon-coldSnap': icon(() => [
    put(snowflake(), -0.19, 0.17, 0.68),
    put(snowflake(), 0.27, -0.25, 0.46, 30),
    put(arcArrow(glossy(PAINT.yellow), 75).scaled(-1, 1, 1), 0.1, 0.06, 0.68, 85, 1),
  ]),
  'boon-brittle': icon(() => [
    put(slab(ICE, HALF_BLOCK, 0.25), -0.05, -0.18, 0.8, -14),
    put(slab(ICE, HALF_BLOCK, 0.25), 0.07, -0.18, 0.8, 194),
    put(impact(), 0, 0.04, 0.48, 0, 0.8),
    put(warhammer().turned(0, 80), 0.4, 0.3, 0.85, -100, 1.5),
  ]),
  'boon-frostTraps': icon(() => [
    [-0.28, 0, 0.28].map((x, index) =>
      put(
        cone(index % 2 ? glossy(PAINT.white) : ICE, 0.15, 0.62, 5),
        x,
        x ? 0.04 : 0.13,
        x ? 0.85 : 1.15,
      ),
    ),
    put(box(PAINT.wood, 0.92, 0.18, 0.4).turned(12), 0, -0.27, 1),
    put(snowflake(), 0, -0.26, 0.4, 0, 1.5),
  ]),
  'boon-shatter': icon(() => [
    put(
      radiating(6, () => put(icicle(1), 0, 0.42, 0.36)),
      0,
      0,
      1,
    ),
    put(
      radiating(6, () => put(icicle(2), 0, 0.38, 0.22)),
      0,
      0,
      1,
      30,
    ),
    put(skull(), 0, 0, 0.5),
  ]),
  'boon-blackIce': icon(() => [
    put(pool(ICE, PAINT.white).scaled(1, 1.3, 1), 0, -0.26, 1.04, 0, -1.4),
    put(pool(glossy('#23204a'), '#8fe8ff').scaled(1, 1.2, 1), 0, -0.26, 0.9, 0, -1),
    put(boot(), -0.06, -0.24, 0.82, -14),
    [-0.26, -0.02, 0.24].map((x, index) => put(icicle(index), x, -0.24, 0.3, x * 80, 1.5)),
  ]),
  'boon-sittingDucks': icon(() => [
    put(pool(ICE, PAINT.white), 0, -0.33, 1, 0, -1),
    put(duck(), 0, 0.05, 0.9),
  ]),
  'boon-icehouse': icon(() => [
    put(igloo(), -0.06, 0.06, 0.92),
    put(frostFlask(), 0.3, -0.2, 0.54, 10, 2),
  ]),
  'boon-quench': icon(() => [
    put(steam(), 0, 0.26, 0.85, 0, -1),
    put(flame(), -0.19, -0.17, 0.62),
    put(drop(glossy('#5cd0ff')), 0.2, -0.18, 0.58, 0, 0.5),
  ]),
} satisfies Icons;

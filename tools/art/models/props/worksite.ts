import { jitter } from '../../kit/maths';
import { PAINT, TINTS, tintOf } from '../../kit/palette';
import { around, bothSides, group, row, times, type Part } from '../../kit/part';
import { beam, box, lump, slab, outlineOf } from '../../kit/shapes';
import { flag, SCREEN_RIGHT } from '../buildings/parts/heraldry';
import { SANDSTONE } from '../buildings/parts/masonry';
import { pebbles } from '../nature/rocks';

const ASH = '#8b8096';

function sawhorse(): Part {
  return group(
    box(PAINT.darkWood, 0.46, 0.06, 0.07).at(0, 0.27, 0),
    bothSides((end) =>
      bothSides((side) =>
        beam(PAINT.darkWood, 0.045, [end * 0.18, 0, side * 0.12], [end * 0.16, 0.27, 0]),
      ),
    ),
    box(PAINT.cutWood, 0.62, 0.04, 0.13).at(0, 0.32, 0).turned(0, 8),
    group(
      slab(PAINT.steel, outlineOf(0, -0.12, 0.04, -0.12, 0.1, 0.14, 0, 0.14), 0.012),
      box(PAINT.red, 0.11, 0.07, 0.035).at(0.05, 0.17, 0),
    )
      .at(0.12, 0.36, 0)
      .turned(0, 70, 35),
  );
}

export function timberYard(): Part {
  return group(
    sawhorse().at(0, 0, -0.2),
    times(3, (layer) =>
      row(3 - layer, 0.13 * (3 - layer), (plank) =>
        box(tintOf(TINTS.plank, plank, layer), 0.12, 0.05, 0.6).at(
          0,
          0,
          jitter(0.05, plank, layer),
        ),
      )
        .at(0, 0.025 + 0.05 * layer, 0.2)
        .turned(0, 90 + jitter(10, layer)),
    ),
  );
}

export function cornerPeg(): Part {
  const pennant = { paint: PAINT.orange, pole: 0.4, length: 0.22, height: 0.16, taper: 1 };
  return flag(pennant, 0).turned(0, SCREEN_RIGHT);
}

export function rubble(): Part {
  return group(
    lump(ASH, 0.38, 2, 24).scaled(1, 0.36, 1),
    around(13, (piece) => {
      const reach = 0.25 + jitter(0.17, piece);
      return box(tintOf([...SANDSTONE, ...TINTS.rock], piece), 0.17, 0.1, 0.12)
        .at(0, 0.2 - reach * 0.4, reach)
        .turned(jitter(25, piece, 1), jitter(90, piece, 2));
    }),
    beam(PAINT.darkWood, 0.07, [-0.1, 0, 0.1], [0.12, 0.38, -0.2]),
    beam(PAINT.wood, 0.06, [0.36, 0.02, 0.2], [-0.22, 0.26, 0.08]),
    beam(PAINT.darkLeather, 0.06, [-0.1, 0, -0.1], [-0.34, 0.24, -0.02]),
    pebbles(9, 0.42, 3),
  ).scaled(1.15);
}

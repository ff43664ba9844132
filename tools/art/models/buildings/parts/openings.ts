import { glossy, PAINT, TINTS, tintOf, type Paint } from '../../../kit/palette';
import { bothSides, group, row, times, type Part } from '../../../kit/part';
import { ball, box, hoop, lump, slab, type Outline } from '../../../kit/shapes';
import { glass } from './lamps';
import { block, FOOTING } from './masonry';

// Each is set in a wall that faces +z.

const PANE = glossy('#4f74b8');

function archOutline(width: number, height: number): Outline {
  const radius = width / 2;
  const curve = times(9, (step) => {
    const angle = (step / 8) * Math.PI;
    return [Math.cos(angle) * radius, height - radius + Math.sin(angle) * radius] as const;
  });
  return [[radius, 0], ...curve, [-radius, 0]];
}

/** Dressed stones round an opening that stands on y = 0. */
function stoneArch(width: number, height: number, depth = 0.12): Part {
  const [stones, size] = [7, 0.11];
  const reach = (width + size) / 2;
  const jamb = height - width / 2;
  return group(
    bothSides((side) =>
      times(3, (stone) =>
        block(tintOf(FOOTING, stone), size, jamb / 3, depth).at(
          side * reach,
          ((stone + 0.5) * jamb) / 3,
          0,
        ),
      ),
    ),
    times(stones, (stone) =>
      group(block(tintOf(FOOTING, stone), (reach * 3.5) / stones, size, depth).at(0, reach, 0))
        .at(0, jamb, 0)
        .turned(0, 0, ((stone + 0.5) / stones - 0.5) * 180),
    ),
  );
}

export function archedDoor(width: number, height: number, paint: Paint = PAINT.wood): Part {
  return group(
    slab(paint, archOutline(width, height), 0.06),
    row(3, width * 0.8, () => box(PAINT.darkLeather, 0.012, height - width * 0.1, 0.07)).at(
      0,
      height * 0.46,
      0,
    ),
    [0.22, 0.62].map((level) => box(PAINT.iron, width, 0.04, 0.085).at(0, level * height, 0)),
    hoop(PAINT.gold, 0.032, 0.012).at(width * 0.2, height * 0.42, 0.05),
    stoneArch(width, height),
  );
}

/** Centred on the origin. */
export function lancet(width = 0.13, height = 0.28): Part {
  const outline = archOutline(width, height);
  return group(
    slab(PAINT.darkStone, archOutline(width + 0.06, height + 0.04), 0.06).at(0, -height / 2, 0),
    glass(PANE, (paint) => slab(paint, outline, 0.03).at(0, 0.01 - height / 2, 0.025)),
    box(PAINT.stone, width + 0.12, 0.045, 0.12).at(0, -height / 2 - 0.01, 0),
  );
}

/** Centred on the origin. */
export function casement(shutters: Paint): Part {
  return group(
    box(PAINT.darkWood, 0.28, 0.3, 0.05),
    glass(PANE, (paint) => box(paint, 0.22, 0.24, 0.03).at(0, 0, 0.02)),
    box(PAINT.darkWood, 0.022, 0.26, 0.02).at(0, 0, 0.04),
    box(PAINT.darkWood, 0.24, 0.022, 0.02).at(0, 0, 0.04),
    bothSides((side) =>
      box(shutters, 0.09, 0.28, 0.04)
        .at(side * 0.175, 0, 0.03)
        .turned(0, -side * 18),
    ),
  );
}

export function porthole(): Part {
  return group(
    hoop(PAINT.darkWood, 0.1, 0.028).at(0, 0, 0.02),
    glass(PANE, (paint) => ball(paint, 0.095, 0.095, 0.03).at(0, 0, 0.01)),
  );
}

export function flowerBox(): Part {
  return group(
    box(PAINT.wood, 0.34, 0.08, 0.11),
    row(4, 0.32, (plant) => [
      lump(tintOf(TINTS.leaf, plant), 0.052, plant).at(0, 0.05, 0),
      ball(plant % 2 === 0 ? PAINT.pink : PAINT.yellow, 0.028).at(0, 0.09, 0.03),
    ]),
  );
}

import { TURN } from '../../kit/maths';
import { glossy, PAINT, type Paint } from '../../kit/palette';
import { bothSides, group, times, type Part } from '../../kit/part';
import { ball, cone, hoop, slab, symmetric, type Outline } from '../../kit/shapes';

// Flat signs, each about one unit across, centred on the origin and facing +z.

/** Copies turned evenly about the z axis. */
export function radiating(count: number, make: () => Part): Part {
  return group(times(count, (index) => group(make()).turned(0, 0, (360 * index) / count)));
}

export function star(paint: Paint, points: number, waist = 0.5): Part {
  const outline: Outline = times(points * 2, (index) => {
    const angle = (index / (points * 2)) * TURN;
    const reach = index % 2 ? waist / 2 : 0.5;
    return [Math.sin(angle) * reach, Math.cos(angle) * reach];
  });
  return slab(paint, outline, 0.08);
}

export function heart(): Part {
  const paint = glossy('#ff4560');
  const outline: Outline = times(40, (index) => {
    const angle = (index / 40) * TURN;
    const harmonic = (multiple: number): number => Math.cos(angle * multiple);
    const height = 13 * harmonic(1) - 4 * harmonic(2) - 2 * harmonic(3) - 0.6 * harmonic(4);
    return [Math.sin(angle) * Math.abs(Math.sin(angle)) ** 1.4 * 0.5, height / 32];
  });
  return group(
    slab(paint, outline, 0.2),
    ball(PAINT.white, 0.09, 0.05, 0.02).at(-0.24, 0.19, 0.11).turned(0, 0, 40),
  );
}

export function sun(): Part {
  return group(
    radiating(8, () => cone(PAINT.orange, 0.13, 0.22).scaled(1, 1, 0.4).at(0, 0.4, 0)),
    ball(glossy(PAINT.yellow), 0.32, 0.32, 0.16),
  );
}

export function moon(): Part {
  const arc = (width: number): Outline =>
    times(17, (index) => {
      const angle = (index / 16 - 0.5) * TURN * 0.5;
      return [-Math.cos(angle) * width, Math.sin(angle) * 0.5];
    });
  const crescent = [...arc(0.52), ...arc(0.17).slice(1, -1).reverse()];
  return group(
    slab(glossy('#fff0a8'), crescent, 0.14).turned(0, 0, 28),
    star(PAINT.white, 4, 0.4).scaled(0.44).at(0.17, 0.13, 0),
  );
}

/** Points up. */
export function pointer(paint: Paint): Part {
  return slab(paint, symmetric(0, 0.45, 0.42, 0, 0.17, 0, 0.17, -0.42, 0, -0.42), 0.14);
}

export function chevron(paint: Paint): Part {
  return slab(paint, symmetric(0, 0.3, 0.45, -0.06, 0.45, -0.32, 0, 0.02), 0.14);
}

export function cross(paint: Paint): Part {
  const outline = symmetric(
    0.16,
    0.45,
    0.16,
    0.16,
    0.45,
    0.16,
    0.45,
    -0.16,
    0.16,
    -0.16,
    0.16,
    -0.45,
  );
  return slab(paint, outline, 0.16);
}

/** The trail of a blade: an arch that thickens from left to right. */
export function swoosh(paint: Paint): Part {
  const edge = (thickness: number): Outline =>
    times(16, (index) => {
      const along = index / 15;
      const angle = (along - 0.62) * 2.9;
      const reach = 0.55 - thickness * along;
      return [Math.sin(angle) * reach, Math.cos(angle) * reach];
    });
  return slab(paint, [...edge(0), ...edge(0.32).slice(1).reverse()], 0.05);
}

export function target(): Part {
  return group(
    ball(PAINT.white, 0.45, 0.45, 0.04),
    hoop(PAINT.red, 0.42, 0.08),
    ball(PAINT.red, 0.18, 0.18, 0.08),
  );
}

export function skull(): Part {
  return group(
    ball(PAINT.bone, 0.5, 0.43, 0.4).at(0, 0.1, 0),
    [-0.17, 0, 0.17].map((x) => ball(PAINT.bone, 0.1, 0.19, 0.12).at(x, -0.3, 0.2)),
    bothSides((side) =>
      group(ball(PAINT.ink, 0.135, 0.15, 0.06), ball(PAINT.white, 0.035).at(-0.04, 0.05, 0.04))
        .at(side * 0.2, 0.04, 0.34)
        .turned(6, side * 20),
    ),
    cone(PAINT.ink, 0.06, 0.1).at(0, -0.13, 0.33),
  );
}

import { MathUtils } from 'three';
import { jitter, TURN } from '../../../kit/maths';
import { PAINT, tintOf, type Paint, type Tints } from '../../../kit/palette';
import { around, group, row, times, type Part } from '../../../kit/part';
import { ball, box, cone, pillow, slab, symmetric } from '../../../kit/shapes';
import { breakable } from './damage';

const LOFT = '#46304a';
const TILE = { width: 0.19, exposed: 0.17 };
/** Each tile's foot rests on the one below, which tips it up by this many degrees. */
const LAP = 10;

/** A round-footed tile facing +z, hung from the origin. */
function tile(tint: string, width: number): Part {
  const half = width / 2 - 0.012;
  const outline = symmetric(0, 0.04, half, 0.04, half, -0.14, half * 0.55, -0.19, 0, -0.2);
  return breakable(tint, (paint) => slab(paint, outline, 0.036));
}

/** Tiles on rafters, hanging `length` down from the origin and facing +z. */
function tiledSheet(width: number, length: number, tints: Tints): Part {
  const columns = Math.round(width / TILE.width);
  const rows = Math.round(length / TILE.exposed);
  const tileWidth = width / columns;
  return group(
    box(LOFT, width - 0.06, length - 0.04, 0.03).at(0, -length / 2, -0.05),
    row(Math.ceil(columns * 0.7), width, () =>
      box(PAINT.wood, 0.05, length - 0.04, 0.04).at(0, -length / 2, -0.03),
    ),
    times(rows, (line) =>
      row(columns - (line % 2), width - (line % 2) * tileWidth, (column) =>
        tile(tintOf(tints, column, line), tileWidth).turned(-LAP, 0, jitter(2.5, column, line)),
      ).at(0, (-line * length) / rows, 0.01),
    ),
  );
}

export interface Roof {
  /** Along the ridge, which runs along x. */
  readonly length: number;
  /** From the ridge to the eave, on the level. */
  readonly run: number;
  readonly rise: number;
  readonly tints: Tints;
  readonly trim: Paint;
}

/** One slope, falling toward +z to an eave at y = 0, with a board along each verge. */
export function leanTo({ length, run, rise, tints, trim }: Roof): Part {
  const slope = Math.hypot(run, rise);
  return group(
    tiledSheet(length - 0.06, slope, tints),
    [-1, 1].map((side) =>
      box(trim, 0.07, slope + 0.04, 0.13).at((side * length) / 2, -slope / 2, 0.01),
    ),
  )
    .at(0, rise, 0)
    .turned(-MathUtils.radToDeg(Math.atan2(run, rise)));
}

export function gableRoof(roof: Roof): Part {
  const { length, rise, trim } = roof;
  const caps = Math.round(length / 0.24);
  return group(
    around(2, () => leanTo(roof)),
    row(caps, length + 0.1, () => pillow(trim, (length + 0.1) / caps + 0.01, 0.11, 0.13)).at(
      0,
      rise + 0.04,
      0,
    ),
  );
}

/** The triangle of wall under a gable roof, facing +z. */
export function gableEnd(paint: Paint, span: number, rise: number): Part {
  return slab(paint, symmetric(0, rise, span / 2, 0, 0, 0), 0.06).at(0, 0, -0.03);
}

export function spire(radius: number, height: number, tints: Tints): Part {
  const rows = Math.round(Math.hypot(radius, height) / (TILE.exposed * 0.85));
  const lean = MathUtils.radToDeg(Math.atan2(radius, height));
  return group(
    cone(LOFT, radius - 0.03, height - 0.04).at(0, height / 2 - 0.02, 0),
    times(rows - 1, (line) => {
      const share = (line + 1) / rows;
      const girth = (radius * share + 0.07) * TURN;
      const count = Math.max(6, Math.round(girth / (TILE.width * 0.85)));
      return around(count, (column) =>
        tile(tintOf(tints, column, line), girth / count)
          .at(0, height * (1 - share), radius * share)
          .turned(-lean - LAP),
      ).turned(0, line * 17);
    }),
    cone(PAINT.gold, radius / rows + 0.04, 0.22).at(0, height * (1 - 1 / rows) + 0.1, 0),
    ball(PAINT.gold, 0.045).at(0, height + 0.08, 0),
  );
}

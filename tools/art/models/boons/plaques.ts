import type { Still } from '../../kit/definitions';
import { TURN } from '../../kit/maths';
import { glossy, glowing, toward } from '../../kit/palette';
import { group, times, type Pieces } from '../../kit/part';
import { slab, symmetric, type Outline } from '../../kit/shapes';
import { sunlit } from '../../kit/stills';

// A boon's picture stands on its family's plaque, whose outline tells the family without colour.

interface Plaque {
  readonly outline: Outline;
  /** Inside the rim. A smaller copy of the outline if left out. */
  readonly inner?: Outline;
  readonly rim: string;
  readonly field: string;
}

function polygon(corners: number, reachOf: (corner: number) => number): Outline {
  return times(corners, (corner) => {
    const angle = (corner / corners) * TURN;
    return [Math.sin(angle) * reachOf(corner), Math.cos(angle) * reachOf(corner)];
  });
}

const BURST = polygon(20, (corner) => (corner % 2 ? 0.56 : 0.7));
const HEXAGON = polygon(6, () => 0.7);
// prettier-ignore
const FLAME = symmetric(
  0, 0.74, 0.16, 0.56, 0.27, 0.38, 0.5, 0.58, 0.6, 0.3, 0.64, 0, 0.6, -0.24, 0.48, -0.45,
  0.27, -0.6, 0, -0.65,
);
// prettier-ignore
const BATTLEMENT = symmetric(
  0.13, 0.68, 0.13, 0.52, 0.36, 0.52, 0.36, 0.68, 0.62, 0.68, 0.62, -0.62,
);
const WALL_FACE = symmetric(0.62, 0.53, 0.62, -0.62);
// prettier-ignore
const HEATER = symmetric(
  0, 0.66, 0.3, 0.58, 0.6, 0.56, 0.61, 0.05, 0.53, -0.25, 0.33, -0.52, 0, -0.72,
);
const OCTAGON = symmetric(0.26, 0.68, 0.68, 0.26, 0.68, -0.26, 0.26, -0.68);

const PLAQUES = {
  force: { outline: BURST, rim: '#ffc531', field: '#7a3d14' },
  fire: { outline: FLAME, rim: '#ff6a3c', field: '#7d1730' },
  frost: { outline: HEXAGON, rim: '#7fd8ff', field: '#1f429c' },
  works: { outline: BATTLEMENT, inner: WALL_FACE, rim: '#5fd68f', field: '#14604f' },
  company: { outline: HEATER, rim: '#c79bff', field: '#52299a' },
  road: { outline: OCTAGON, rim: '#ff86ba', field: '#6b1f4d' },
} satisfies Record<string, Plaque>;

/** The field lightens toward its middle in this many steps. */
const GLOW_STEPS = 3;

/** Makes the icons of a family. A picture is about one unit across and centred on the origin. */
export function onPlaque(family: keyof typeof PLAQUES): (picture: () => Pieces) => Still {
  const { outline, inner = outline, rim, field }: Plaque = PLAQUES[family];
  const plaque = (): Pieces => [
    slab(glossy(rim), outline, 0.1),
    times(GLOW_STEPS, (step) =>
      slab(glowing(toward(field, rim, step * 0.1)), inner, 0.003)
        .scaled(0.89 - step * 0.2, 0.89 - step * 0.2, 1)
        .at(0, 0, 0.055 + step * 0.002),
    ),
  ];
  return (picture) => ({
    ...sunlit(() => [group(plaque()).at(0, 0, -0.6), group(picture()).scaled(1.06)], 0),
    outline: 3.6,
  });
}

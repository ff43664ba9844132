import type { BannerKind } from '../../../../src/systems/catalog/finery';
import { TURN, wave } from '../../kit/maths';
import { glowing, PAINT, type Paint } from '../../kit/palette';
import { bothSides, group, type Part, type Point } from '../../kit/part';
import { ball, cone, cylinder, outlineOf, rod, sheet, slab, symmetric } from '../../kit/shapes';
import { flame } from '../boons/motifs';
import { star } from './emblems';

// The banners that a player may fly. Each device is about one unit across, centred and facing +z.

const POLE_HEIGHT = 1.6;
const CLOTH = { length: 1.2, height: 0.8, notch: 0.2, hem: 0.055 };
const WHITE = glowing('#fffaf0');
const YELLOW = glowing(PAINT.yellow);

function sun(): Part {
  return group(
    star(glowing(PAINT.orange), 10, 0.62).scaled(1.12, 1.12, 0.5),
    ball(YELLOW, 0.31, 0.31, 0.08),
  );
}

function stag(): Part {
  const head = symmetric(0, 0.06, 0.12, 0.03, 0.33, 0.04, 0.16, -0.13, 0.08, -0.46, 0, -0.5);
  return group(
    slab(WHITE, head, 0.04),
    bothSides((side) => {
      const at = (x: number, y: number): Point => [side * x, y, 0];
      return [
        rod(WHITE, 0.045, at(0.06, 0.02), at(0.36, 0.27)),
        rod(WHITE, 0.04, at(0.35, 0.25), at(0.4, 0.52)),
        rod(WHITE, 0.04, at(0.19, 0.13), at(0.15, 0.42)),
        rod(WHITE, 0.04, at(0.33, 0.24), at(0.54, 0.3)),
      ];
    }),
  );
}

function breaker(): Part {
  // prettier-ignore
  const outline = outlineOf(
    -0.55, -0.4, 0.55, -0.4, 0.55, -0.2, 0.3, -0.22, 0.1, -0.13, 0.03, 0.02, 0.1, 0.15, 0.24, 0.16,
    0.33, 0.05, 0.43, 0.18, 0.36, 0.35, 0.15, 0.44, -0.1, 0.38, -0.28, 0.18, -0.4, -0.08, -0.55, -0.22,
  );
  return slab(WHITE, outline, 0.04);
}

function crown(): Part {
  return group(
    slab(YELLOW, symmetric(0, 0.34, 0.2, -0.02, 0.46, 0.24, 0.36, -0.36), 0.04),
    [-0.46, 0, 0.46].map((x) => ball(WHITE, 0.085, 0.085, 0.04).at(x, x ? 0.28 : 0.38, 0)),
    ball(glowing(PAINT.red), 0.1, 0.1, 0.04).at(0, -0.17, 0.02),
  );
}

const ARMS: Record<Exclude<BannerKind, 'none'>, readonly [field: Paint, device: () => Part]> = {
  sun: ['#3f9cff', sun],
  stag: ['#1f8a48', stag],
  wave: ['#0aa2c0', breaker],
  flame: ['#a81c34', flame],
  star: ['#2c3484', () => star(WHITE, 5, 0.45).scaled(1.12, 1.12, 0.5)],
  crown: ['#8444d6', crown],
};

/** Stands on the origin. */
export function bannerPole(): Part {
  return group(
    cylinder(PAINT.darkWood, 0.035, POLE_HEIGHT).at(0, POLE_HEIGHT / 2, 0),
    ball(PAINT.gold, 0.06).at(0, POLE_HEIGHT, 0),
    cone(PAINT.gold, 0.045, 0.13).at(0, POLE_HEIGHT + 0.1, 0),
  );
}

/** Swallow-tailed, where it hangs on the pole. It ripples toward +x once as `time` goes round. */
export function bannerCloth(kind: keyof typeof ARMS, time: number): Part {
  const [field, device] = ARMS[kind];
  const { length, height, notch, hem } = CLOTH;
  const rippleAt = (x: number): number => wave(time, x * 0.7) * x;
  const layer = (paint: Paint, inset: number): Part =>
    sheet(paint, (out, up) => {
      const x = out * (length - inset * 1.3 - notch * (1 - Math.abs(up * 2 - 1)));
      return [
        x,
        (up - 0.5) * (height - 2 * inset) + rippleAt(x) * 0.06,
        rippleAt(x) * 0.09 + inset / 3,
      ];
    });
  const middle = 0.47;
  const slope = (rippleAt(middle + 0.25) - rippleAt(middle - 0.25)) * (360 / TURN) * 2;
  const cloth = group(
    layer(PAINT.yellow, 0),
    layer(field, hem),
    group(device())
      .scaled(0.56, 0.56, 0.3)
      .turned(0, -slope * 0.09, slope * 0.06)
      .at(middle, rippleAt(middle) * 0.06, rippleAt(middle) * 0.09 + 0.075),
  );
  cloth.traverse((piece) => (piece.castShadow = false));
  return group(cloth.at(0.02, POLE_HEIGHT - height / 2 - 0.08, 0));
}
